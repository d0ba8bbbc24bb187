<script setup lang="ts">
/** A name that is stored when the field is left. A refused one goes back to what it was. */
const props = defineProps<{ name: string; rename: (name: string) => Promise<unknown> }>();

async function store(event: Event): Promise<void> {
  const field = event.target as HTMLInputElement;
  try {
    await props.rename(field.value);
  } catch (error) {
    field.value = props.name;
    throw error;
  }
}
</script>

<template>
  <input :value="name" :aria-label="`Name of ${name}`" @change="store" />
</template>
