<script setup lang="ts">
import { computed, onBeforeUnmount, reactive, ref, watch } from 'vue';
import { percent } from '@shared/core/words';
import { circumstancesOf, counterOf, firstAbleTo, type Rule } from '@shared/designer/forms/odds';
import { ask } from '../../../client/ask';
import { useLatest } from '../../../ui/latest';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { useDesigner, type SoundText } from '../designer';
import OddsGrid from './OddsGrid.vue';

const MOST_SHOWN = 6;

const props = defineProps<{ sound: SoundText; rule: Rule }>();
const { lineOdds, view } = useDesigner();
const game = computed(() => props.sound.rules.game);
const troops = computed(() => game.value.troops.map(({ name }) => name));
const choices = computed(() => troops.value.map((name) => ({ value: name, label: name })));

/** By their places, so that a new name changes nothing. */
const picked = reactive<{ unit: number | null; target: number }>({ unit: null, target: 0 });
const given = reactive<Record<string, number>>({});
const unit = computed(() => troops.value[picked.unit ?? -1] ?? firstAbleTo(game.value, props.rule));
const target = computed(() => troops.value[picked.target] ?? unit.value);
const circumstances = computed(() => circumstancesOf(game.value, props.rule));
const showsAll = ref(false);
/** Of a long list, the switches come first and the rest wait, so that the grid stays in sight. */
const shown = computed(() => {
  if (circumstances.value.length <= MOST_SHOWN + 1) return circumstances.value;
  const sorted = circumstances.value.toSorted((a, b) => Number(b.isSwitch) - Number(a.isSwitch));
  return showsAll.value ? sorted : sorted.slice(0, MOST_SHOWN);
});
const asked = computed(() => ({
  text: props.sound.text,
  rule: props.rule.key,
  circumstances: Object.fromEntries(
    circumstances.value.flatMap(({ id }) => (given[id] === undefined ? [] : [[id, given[id]]])),
  ),
}));
const question = computed(() => ({ ...asked.value, unit: unit.value, target: target.value }));

const { answer, stale } = useLatest(
  () => question.value,
  async (it) => {
    const path = [props.rule.kind === 'test' ? 'tests' : 'actions', props.rule.name];
    return { path, odds: await ask('design.odds', it) };
  },
);
const odds = computed(() => answer.value?.odds);

function pick(attacker: string, defender: string): void {
  Object.assign(picked, { unit: troops.value.indexOf(attacker), target: troops.value.indexOf(defender) });
}

function give(id: string, value: number): void {
  if (Math.abs(value) <= 1000) given[id] = value;
  else delete given[id];
}

watch(
  () => props.rule.key,
  () => (picked.unit = null),
);
watch(
  () => view.page === 'troops' && view.index,
  (index) => index !== false && (picked.unit = index),
  { immediate: true },
);
watch(answer, (it) => (lineOdds.value = it?.odds ? { path: it.path, chances: it.odds.lines } : null));
onBeforeUnmount(() => (lineOdds.value = null));
</script>

<template>
  <div class="row gap-6">
    <SelectMenu
      class="compact grow"
      label="The unit"
      :value="unit"
      :choices
      @change="(name) => pick(name, target)"
    />
    <template v-if="rule.kind === 'attack'">
      <span class="soft small">against</span>
      <SelectMenu
        class="compact grow"
        label="The target"
        :value="target"
        :choices
        @change="(name) => pick(unit, name)"
      />
    </template>
  </div>
  <p v-if="odds && odds.attempt !== null" class="small">
    The attempt passes <b class="figure">{{ percent(odds.attempt) }}</b> of the time. If it does:
  </p>
  <ul v-if="odds" class="stack gap-2" aria-label="Chances" :aria-busy="stale">
    <li v-for="{ label, chance, tone } in odds.shares" :key="label" class="row small">
      <span class="grow">{{ label }}</span>
      <span class="meter"><span :class="tone" :style="{ width: `${100 * chance}%` }" /></span>
      <b class="figure">{{ percent(chance) }}</b>
    </li>
    <li v-if="!odds.exact" class="soft small">These are sampled, to within {{ percent(odds.margin) }}.</li>
  </ul>
  <p v-else class="soft small">{{ answer ? `${unit} can never do this.` : 'Working out the odds…' }}</p>
  <div v-if="circumstances.length > 0" class="chips" role="group" aria-label="Circumstances">
    <template v-for="{ id, words, isSwitch, usual } in shown" :key="id">
      <button
        v-if="isSwitch"
        type="button"
        class="switch"
        :aria-pressed="(given[id] ?? usual) === 1"
        @click="give(id, Number((given[id] ?? usual) !== 1))"
      >
        {{ words }}
      </button>
      <label v-else class="switch">
        {{ words }}
        <input
          type="number"
          :value="given[id]"
          :placeholder="String(usual ?? 'full')"
          @input="give(id, ($event.target as HTMLInputElement).valueAsNumber)"
        />
      </label>
    </template>
    <button
      v-if="shown.length < circumstances.length"
      type="button"
      class="switch soft"
      @click="showsAll = true"
    >
      {{ circumstances.length - shown.length }} more…
    </button>
  </div>
  <OddsGrid
    v-if="rule.kind === 'attack'"
    :question="asked"
    :troops
    :unit
    :target
    :attempted="rule.attempt !== null"
    :counter="counterOf(rule)"
    @pick="pick"
  />
</template>

<style scoped>
.meter {
  flex: none;
  width: 84px;
}
.meter span {
  min-width: 2px;
  background: var(--line-strong);
}
.meter .good {
  background: var(--good);
}
.meter .fair {
  background: var(--gold);
}
.meter .bad {
  background: var(--bad);
}
b {
  width: 38px;
  text-align: right;
}
.switch {
  padding: 0 9px;
  border: 1px solid var(--line-strong);
  border-radius: 12px;
  font-size: 12px;
  line-height: 22px;
}
.switch[aria-pressed='true'] {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
.switch input[type='number'] {
  width: 42px;
  min-height: 20px;
  padding: 0 0 0 3px;
  border: 0;
  background: var(--sunken);
  line-height: 20px;
}
</style>
