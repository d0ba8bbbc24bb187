<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import type { OutputOf } from '@shared/api';
import { cardName } from '@shared/core/dice/fate-deck';
import { percent as exactPercent, sampledPercent, sentenceCase } from '@shared/core/words';
import { inWords } from '@shared/workshop/odds/in-words';
import { chanceAt } from '@shared/workshop/odds/lab';
import { readExpression } from '@shared/workshop/odds/notation';
import { ask } from '../../../client/ask';
import DieFace from '../../../ui/DieFace.vue';
import type { LabLine } from './lab-store';

const { line, text } = defineProps<{ line: LabLine; text: string }>();
const emit = defineEmits<{ change: [text: string] }>();

const MOST_SHOWN = 60;
const rolled = shallowRef<OutputOf<'odds.roll'> | null>(null);
watch(
  () => text,
  () => (rolled.value = null),
);

const expression = computed(() => {
  try {
    return readExpression(text);
  } catch {
    return null;
  }
});
const yesOrNo = computed(() => ['chance', 'test', 'contest'].includes(expression.value?.kind ?? ''));
const summary = computed(() => {
  const { numbers: odds } = line;
  const percent = odds?.exact ? exactPercent : sampledPercent;
  if (odds && yesOrNo.value) return `Yes ${percent(chanceAt(odds, 'exactly', 1))} of the time.`;
  if (!odds || expression.value?.kind !== 'opposed') return '';
  return `Wins ${percent(chanceAt(odds, 'at least', 1))}, ties ${percent(chanceAt(odds, 'exactly', 0))}, loses ${percent(chanceAt(odds, 'at most', -1))}.`;
});

async function roll(): Promise<void> {
  if (expression.value) rolled.value = await ask('odds.roll', { expression: text });
}
</script>

<template>
  <div class="row">
    <input
      class="grow notation"
      :value="text"
      maxlength="200"
      spellcheck="false"
      aria-label="Dice"
      placeholder="Such as 2d6+1"
      @input="emit('change', ($event.target as HTMLInputElement).value)"
      @keydown.enter="roll"
    />
    <AppButton small :icon="Dices" :disabled="!expression" @click="roll">Roll</AppButton>
    <slot />
  </div>
  <p v-if="line.problem" class="problem small" role="alert">
    <span v-if="line.problem.at !== undefined" class="notation pointed"
      >{{ text.slice(0, line.problem.at) }}<mark>{{ text.charAt(line.problem.at) || ' ' }}</mark
      >{{ text.slice(line.problem.at + 1) }}</span
    >
    {{ line.problem.text }}
  </p>
  <small v-else-if="expression" class="soft"
    >{{ inWords(expression).replace(/^[a-ce-z]/, sentenceCase) }}. <b>{{ summary }}</b></small
  >
  <div v-if="rolled" class="row wrap gap-2" role="status">
    <strong class="total figure">{{ yesOrNo ? (rolled.total ? 'Yes' : 'No') : rolled.total }}</strong>
    <template v-for="(thrown, index) in rolled.thrown.slice(0, MOST_SHOWN)" :key="index">
      <small v-if="thrown.begins" class="soft stage">{{ thrown.begins }}</small>
      <DieFace
        v-if="'face' in thrown && thrown.sides === 6"
        :face="thrown.face"
        :size="24"
        :faint="!thrown.counts"
      />
      <span v-else class="chip" :class="{ gold: thrown.counts }">{{
        'face' in thrown ? thrown.face : cardName(thrown.card)
      }}</span>
    </template>
    <small v-if="rolled.thrown.length > MOST_SHOWN" class="soft"
      >and {{ rolled.thrown.length - MOST_SHOWN }} more</small
    >
  </div>
</template>

<style scoped>
.notation {
  font:
    600 15px ui-monospace,
    monospace;
}
.pointed {
  display: block;
  white-space: pre-wrap;
}
mark {
  background: var(--bad);
  color: var(--surface);
}
.stage {
  flex-basis: 100%;
}
.total {
  margin-right: 8px;
  font-size: 22px;
}
</style>
