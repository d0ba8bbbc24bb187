<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef } from 'vue';
import { percent } from '@shared/core/words';
import type { Matchup, OddsQuestion } from '@shared/designer/forms/odds';
import { ask } from '../../../client/ask';
import { useLatest } from '../../../ui/latest';

/** Every troop type's attack on every other. A row is asked for at a time, so that a change never waits for a whole grid. */
const props = defineProps<{
  question: Omit<OddsQuestion, 'unit'>;
  troops: readonly string[];
  unit: string;
  target: string;
  attempted: boolean;
  counter: string | undefined;
}>();
const emit = defineEmits<{ pick: [unit: string, target: string] }>();
const rows = shallowRef<(Matchup | null)[][]>([]);
let isGone = false;
onBeforeUnmount(() => (isGone = true));

const { stale } = useLatest(
  () => props.question,
  async (question) => {
    for (const [at, unit] of props.troops.entries()) {
      if (isGone || question !== props.question) break;
      const row = await ask('design.oddsAgainstAll', { ...question, unit });
      rows.value = Object.assign(rows.value.slice(0, props.troops.length), { [at]: row });
    }
    return null;
  },
);

/** An attack that takes no strength is measured by what it adds to a counter, or else by how often it does anything. */
const isBloodless = computed(() => rows.value.flat().every((cell) => !cell || cell.dealt === 0));
const isChance = computed(() => isBloodless.value && !props.counter);
const heading = computed(() =>
  isChance.value
    ? 'Chance that it goes their way'
    : `The target’s average ${isBloodless.value ? props.counter : 'loss'}`,
);
const measure = (cell: Matchup): number =>
  isChance.value ? cell.win : isBloodless.value ? cell.added : cell.dealt;
const most = computed(() => Math.max(1e-9, ...rows.value.flat().map((cell) => (cell ? measure(cell) : 0))));
</script>

<template>
  <section class="stack gap-4" aria-label="Every troop type against every other" :aria-busy="stale">
    <p class="eyebrow">{{ heading }}{{ attempted ? ', for each attempt' : '' }}</p>
    <div class="across">
      <table class="figure" :class="{ crowded: troops.length > 4 }">
        <thead>
          <tr>
            <td class="soft">against</td>
            <th v-for="name in troops" :key="name" scope="col" :title="name">
              <span class="clip">{{ name }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(name, row) in troops" :key="name">
            <th scope="row" class="clip" :title="name">{{ name }}</th>
            <td v-for="(cell, column) in rows[row]?.slice(0, troops.length) ?? []" :key="column">
              <button
                v-if="cell"
                type="button"
                :style="{ '--heat': `${(55 * measure(cell)) / most}%` }"
                :aria-pressed="name === unit && troops[column] === target"
                :title="`${name} against ${troops[column]}`"
                @click="emit('pick', name, troops[column] ?? '')"
              >
                {{
                  isChance
                    ? percent(cell.win)
                    : measure(cell).toFixed(cell.exact && troops.length <= 4 ? 2 : 1)
                }}
              </button>
              <span v-else class="soft" title="These troops cannot make this attack">–</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.across {
  position: relative;
  overflow-x: auto;
}
table {
  width: 100%;
  border-spacing: 2px;
  font-size: 12.5px;
  text-align: center;
}
th {
  max-width: 58px;
  font-size: 11px;
  font-weight: 600;
}
tr > :first-child {
  max-width: 76px;
  font-size: 11px;
  text-align: left;
}
button {
  width: 100%;
  min-width: 38px;
  height: 24px;
  border-radius: 4px;
  background: color-mix(in srgb, light-dark(#d9822b, #a8501c) var(--heat), var(--sunken));
  text-align: center;
}
th span {
  display: block;
}
.crowded thead :is(th, td) {
  vertical-align: bottom;
}
.crowded th span {
  max-height: 72px;
  margin: auto;
  writing-mode: sideways-lr;
}
.crowded button {
  min-width: 26px;
  font-size: 11.5px;
}
button[aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--ink);
  font-weight: 700;
}
</style>
