<script setup lang="ts" generic="Answer extends string">
import { computed } from 'vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';

const props = defineProps<{
  question: string;
  answers: Readonly<Record<Answer, { words: string; hint?: string }>>;
}>();
const chosen = defineModel<Answer>({ required: true });
const choices = computed(() =>
  (Object.keys(props.answers) as Answer[]).map((value) => ({ value, label: props.answers[value].words })),
);
</script>

<template>
  <div class="field">
    <span
      >{{ question }} <span class="soft hint">{{ answers[chosen].hint }}</span></span
    >
    <SegmentedChoice
      :model-value="chosen"
      :label="question"
      :choices
      @update:model-value="chosen = $event ?? chosen"
    />
  </div>
</template>

<style scoped>
.hint {
  margin-left: 6px;
  font-weight: 400;
}
</style>
