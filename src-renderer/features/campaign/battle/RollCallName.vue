<script setup lang="ts">
/** The name at the head of a row. With a list of the absent, it has a box to tick for those who took the field. */
const { member } = defineProps<{ member: { id: string; name: string }; strength?: number }>();
const absent = defineModel<string[]>();

function toggle(ids: string[]): void {
  absent.value = ids.includes(member.id) ? ids.filter((id) => id !== member.id) : [...ids, member.id];
}
</script>

<template>
  <th scope="row">
    <label class="row">
      <input
        v-if="absent"
        type="checkbox"
        :checked="!absent.includes(member.id)"
        :aria-label="`${member.name} took the field`"
        @change="toggle(absent)"
      />
      <span class="name">{{ member.name }}</span>
      <span class="soft small">{{ strength }}</span>
    </label>
  </th>
</template>

<style scoped>
/* Names in one army often differ only at the end. */
.name {
  min-width: 0;
  line-height: 1.15;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
