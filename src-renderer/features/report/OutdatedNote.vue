<script setup lang="ts">
defineProps<{ words: string | null }>();
defineEmits<{ keep: []; take: [] }>();
</script>

<template>
  <div class="note stack small" role="group" aria-label="The record has changed">
    <strong>The record has changed since you wrote this.</strong>
    <p v-if="words !== null">
      Sandtable would now say: <q>{{ words }}</q>
    </p>
    <p v-else>Sandtable would now say nothing here.</p>
    <div class="row">
      <AppButton small @click="$emit('keep')">Keep my words</AppButton>
      <AppButton small @click="$emit('take')">{{
        words === null ? 'Drop them' : 'Take the new words'
      }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.note {
  gap: 6px;
  margin: 6px 0 12px;
  padding: 10px 12px;
  border: 1px solid var(--gold);
  border-radius: var(--radius);
  background: var(--gold-wash);
  font-family: var(--font-text);
  white-space: normal;
  cursor: default;
}
</style>
