<script setup lang="ts">
const { choice } = defineProps<{ choice: { id: string; label: string; headline: string }; keyCap: string }>();
/** The choice whose odds are on show. */
const lit = defineModel<string | null>('lit', { required: true });
</script>

<template>
  <AppButton
    class="choice"
    :class="{ lit: choice.id === lit }"
    @pointermove="lit = choice.id"
    @pointerleave="lit = null"
    @focus="lit = choice.id"
    @blur="lit = null"
  >
    <span class="grow clip">{{ choice.label }}</span>
    <span class="soft small figure headline">{{ choice.headline }}</span>
    <kbd>{{ keyCap }}</kbd>
  </AppButton>
</template>

<style scoped>
.lit {
  background: var(--gold-wash);
}
</style>
