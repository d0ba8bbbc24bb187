<script setup lang="ts">
import { ChevronLeft, Dices, Plus, X } from '@lucide/vue';
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import { keyInWords } from '@shared/core/words';
import { USUAL_DEPTH } from '@shared/workshop/odds/pool-notation';
import { useCatalog } from '../../../client/catalog';
import EmptyState from '../../../ui/EmptyState.vue';
import PageFrame from '../../../ui/PageFrame.vue';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
import DiceLine from './DiceLine.vue';
import { MOST_LINES, useLab } from './lab-store';
import OddsChart from './OddsChart.vue';
import TestLine from './TestLine.vue';
import UnitMatrix from './UnitMatrix.vue';

const NOTATION = [
  ['3d6+2', 'Add up the dice'],
  ['4d6kh3', 'Keep the highest 3; kl keeps the lowest'],
  ['10d6 4+', 'Count the dice that reach 4'],
  ['10d6 4+ save 5+', 'Hits that are not saved'],
  ['10d6 3+ then 4+ save 6+', 'To hit, to wound, to save'],
  ['2d6>=8', 'Does the total reach 8?'],
  ['2d6r1', 'Reroll 1s once; r<3 rerolls 1s and 2s'],
  ['d6!2', `A 6 rolls again, at most twice; ${USUAL_DEPTH} times if you do not say`],
  ['2d6+1 vs 2d6', 'An opposed roll'],
  ['best of 3 cards', 'Or worst of, or one card'],
  ['40%', 'A plain chance'],
] as const;
const BENCHES = [
  { value: 'dice', label: 'Dice and tests' },
  { value: 'matrix', label: 'Unit against unit' },
] as const;

const catalog = useCatalog();
const lab = useLab();
const bench = ref<'dice' | 'matrix' | null>('dice');
const { roll } = useRoute().query;
if (roll) lab.showOnly([roll].flat().map(String));

const tests = catalog.ruleSets.flatMap(({ name: group, tests: own }) =>
  Object.keys(own).map((value) => ({ value, label: keyInWords(value.split('.')[1] ?? ''), group })),
);
</script>

<template>
  <PageFrame fixed :width="1600">
    <header class="row">
      <AppButton to="/workshop" quiet class="soft" :icon="ChevronLeft" aria-label="Back to the workshop" />
      <h1 class="grow">The odds lab</h1>
      <SegmentedChoice v-model="bench" label="Bench" :choices="BENCHES" />
    </header>
    <UnitMatrix v-if="bench === 'matrix'" />
    <div v-else class="panes">
      <div class="stack scrolls gap-8">
        <section
          v-for="line in lab.lines"
          :key="line.question.key"
          class="card stack line"
          :style="{ borderLeftColor: line.colour }"
        >
          <component
            :is="'test' in line.question ? TestLine : DiceLine"
            :line
            v-bind="
              'test' in line.question ? { question: line.question } : { text: line.question.expression }
            "
            @change="
              lab.change(typeof $event === 'string' ? { key: line.question.key, expression: $event } : $event)
            "
          >
            <IconButton
              class="soft"
              :icon="X"
              :label="`Remove ${line.label}`"
              @click="lab.remove(line.question.key)"
            />
          </component>
        </section>
        <div v-if="lab.lines.length < MOST_LINES" class="row">
          <AppButton :icon="Plus" @click="lab.addDice()">Add dice</AppButton>
          <SelectMenu
            class="grow"
            label="Add a game’s test"
            prompt="Add a game’s test…"
            :choices="tests"
            reverts
            @change="lab.addTest"
          />
        </div>
        <details class="card help" open>
          <summary class="link">How to write it</summary>
          <button
            v-for="[example, meaning] in NOTATION"
            :key="example"
            type="button"
            class="example small hoverable"
            :disabled="lab.lines.length >= MOST_LINES"
            @click="lab.addDice(example)"
          >
            <code>{{ example }}</code><span class="soft">{{ meaning }}</span>
          </button>
        </details>
      </div>
      <div class="scrolls gap-8">
        <OddsChart v-if="lab.lines.some(({ numbers }) => numbers)" :lines="lab.lines" />
        <EmptyState
          v-else
          :icon="Dices"
          title="Nothing to chart"
          text="Add some dice, or a test whose outcome is a number."
        />
      </div>
    </div>
  </PageFrame>
</template>

<style scoped>
h1 {
  font-size: 24px;
}
.panes {
  grid-template-columns: clamp(350px, 34vw, 480px) minmax(0, 1fr);
}
.scrolls {
  padding: 0 2px 4px;
}
.line {
  gap: 5px;
  padding: 8px 8px 8px 12px;
  border-left-width: 5px;
}
.help {
  padding: 8px 12px;
}
.example {
  display: grid;
  grid-template-columns: 122px minmax(0, 1fr);
  width: 100%;
  padding: 2px 4px;
}
</style>
