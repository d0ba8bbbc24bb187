<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { OptionValues } from '@shared/core/options';
import { percent } from '@shared/core/words';
import type { Clash } from '@shared/kit/playtest';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { namedChoices } from '../../../ui/choices';
import { useLatest } from '../../../ui/latest';
import SegmentedChoice from '../../../ui/SegmentedChoice.vue';
import HouseRulesPicker from './HouseRulesPicker.vue';

const FIRST_SHOWN = 7;
const catalog = useCatalog();
const GAMES = catalog.ruleSets.filter(({ playtestSupport, armoury }) => playtestSupport?.clash && armoury);
const FIGURES = [
  { value: 'win', label: 'Chance to win the round' },
  { value: 'losses', label: 'Losses dealt and taken' },
] as const;

const id = ref(GAMES[0]?.id ?? '');
const troops = computed(() => GAMES.find((rules) => rules.id === id.value)?.armoury?.troops ?? []);
const [chosen, options, charging] = [ref<string[]>([]), ref<OptionValues>({}), ref(true)];
const figure = ref<'win' | 'losses' | null>('win');
watch(
  troops,
  (all) => {
    const step = Math.max(1, Math.floor(all.length / FIRST_SHOWN / 1.2));
    chosen.value = all
      .filter((_, at) => at % step === 0)
      .slice(0, FIRST_SHOWN + 1)
      .map((troop) => troop.id);
    options.value = {};
  },
  { immediate: true },
);

const question = computed(() => ({
  rules: id.value,
  options: options.value,
  troops: [...chosen.value],
  charging: charging.value,
}));
const { answer, stale } = useLatest(
  () => question.value,
  async (asked) => ({
    names: troops.value.filter((troop) => asked.troops.includes(troop.id)).map(({ name }) => name),
    rows: await ask('odds.matrix', asked),
  }),
);

function tint({ win, lose }: Clash): string {
  return `color-mix(in srgb, var(${win > lose ? '--good' : '--bad'}) ${Math.round(42 * Math.abs(win - lose))}%, transparent)`;
}
</script>

<template>
  <div class="matrix panes">
    <section class="card stack scrolls" aria-label="Troops">
      <ChoiceField v-model:value="id" label="Rules" :choices="namedChoices(GAMES)" />
      <HouseRulesPicker v-model="options" :rules="id" />
      <div>
        <label v-for="troop in troops" :key="troop.id" class="row"
          ><input v-model="chosen" type="checkbox" :value="troop.id" />{{ troop.name }}</label
        >
      </div>
    </section>
    <section class="card stack scrolls" aria-label="Unit against unit" :aria-busy="stale" tabindex="0">
      <div class="row wrap">
        <SegmentedChoice v-model="figure" label="Figure shown" :choices="FIGURES" />
        <label class="row"
          ><input v-model="charging" type="checkbox" />The unit on the left has charged</label
        >
      </div>
      <small class="soft">
        One round of melee, front to front on open ground, at the usual sizes. Each cell is for the unit on
        the left:
        {{
          figure === 'win'
            ? 'its chance of winning, over its chance of losing'
            : 'the mean strength that it destroys, over what it loses'
        }}.
      </small>
      <table v-if="answer && answer.names.length > 0" class="table" :class="{ stale }">
        <thead>
          <tr>
            <td />
            <th v-for="name in answer.names" :key="name">{{ name }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in answer.rows" :key="index">
            <th scope="row">{{ answer.names[index] }}</th>
            <td v-for="(clash, at) in row" :key="at" :style="{ background: tint(clash) }">
              <b>{{ figure === 'win' ? percent(clash.win) : clash.dealt.toFixed(2) }}</b>
              <small>{{ figure === 'win' ? percent(clash.lose) : clash.taken.toFixed(2) }}</small>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else-if="answer" class="soft">Tick the troops to be set against each other.</p>
    </section>
  </div>
</template>

<style scoped>
.matrix {
  grid-template-columns: 230px minmax(0, 1fr);
}
.stale {
  opacity: 0.5;
}
.table thead th {
  font-size: 12px;
  letter-spacing: 0;
  text-align: center;
  text-transform: none;
  white-space: normal;
}
.table td {
  padding: 4px 6px;
  line-height: 1.2;
  text-align: center;
}
td > * {
  display: block;
}
</style>
