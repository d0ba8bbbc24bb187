<script setup lang="ts">
import { computed } from 'vue';
import { goalsFrom, reroute } from '@shared/campaign/plan/chain-edits';
import {
  stageOf,
  waysOf,
  type Chain,
  type Road,
  type Stage,
  type Way,
} from '@shared/campaign/template/chain';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import { moneyOf } from '@shared/campaign/template/periods';
import { present } from '@shared/core/refusal';
import { sentenceCase } from '@shared/core/words';
import ChoiceField from '../../../ui/ChoiceField.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { RISKS } from '../choices/chances';
import { usePlanEditor } from './plan-editor';
import UnitsField from './UnitsField.vue';

/** One road from a result. `way` is 0 for the first, and the others make a fork with it. */
const { stage, result, way } = defineProps<{
  stage: Stage;
  index: number;
  result: 'won' | 'lost';
  way: number;
}>();

const MOST_WAYS = 4;

const { plan, amend } = usePlanEditor<Chain>();
const road = computed(() => present(waysOf(stage[result])[way], 'road'));
const forks = computed(() => waysOf(stage[result]).length > 1);
const twist = computed(() => road.value.twist ?? { text: '', enemyGains: [], enemyLoses: [] });
const next = computed(() => plan.value.stages.find(({ id }) => id === road.value.to));
/** Those already named stay on the list when the next enemy no longer has them, so that they can be unticked. */
const absentees = computed(() => {
  const units = next.value?.enemy.units ?? [];
  const gone = twist.value.enemyLoses.filter((id) => !units.some((unit) => unit.id === id));
  return [...units, ...gone.map((id) => ({ id, name: id }))];
});

const alterFork = (change: (copy: Road) => unknown): boolean =>
  amend((chain) => change(stageOf(chain, stage.id)[result]));
const alter = (change: (copy: Way) => unknown): boolean =>
  alterFork((copy) => change(present(waysOf(copy)[way], 'road')));
const set = (fields: Partial<Way>): boolean => alter((copy) => Object.assign(copy, fields));
const turn = (fields: Partial<Way['twist']>): boolean => set({ twist: { ...twist.value, ...fields } });

const risk = (fields: Partial<Way['hazard']>): boolean =>
  set({ hazard: { name: 'The bad road', on: 2, share: 0.1, ...road.value.hazard, ...fields } });

function addWay(): void {
  const fresh = { name: 'Another road', to: road.value.to, text: '', replacements: 0, recruits: [] };
  alterFork((copy) =>
    Object.assign(copy, {
      name: copy.name ?? 'The high road',
      otherWays: [...(copy.otherWays ?? []), fresh],
    }),
  );
}

function toggleAbsent(id: string): void {
  const { enemyLoses } = twist.value;
  turn({ enemyLoses: enemyLoses.includes(id) ? enemyLoses.filter((it) => it !== id) : [...enemyLoses, id] });
}
</script>

<template>
  <div class="branch" :class="result">
    <ChoiceField
      :label="
        way > 0 ? 'Or, by choice, to' : result === 'won' ? 'Victory leads to' : 'Defeat or a draw leads to'
      "
      :value="road.to"
      :choices="goalsFrom(plan, index)"
      @change="alter((copy) => reroute(copy, $event))"
    />
    <details>
      <summary class="link small">What it brings</summary>
      <div class="fields">
        <TextField
          v-if="forks && way === 0"
          label="Told before the choice"
          :value="stage[result].prelude ?? ''"
          :rows="2"
          :longest="LONGEST_PROSE"
          @change="alterFork((copy) => (copy.prelude = $event))"
        />
        <TextField
          v-if="forks"
          label="Name of the road"
          :value="road.name ?? ''"
          @change="set({ name: $event })"
        />
        <TextField
          label="What the chronicle says"
          :value="road.text"
          :rows="2"
          :longest="LONGEST_PROSE"
          @change="set({ text: $event })"
        />
        <template v-if="next">
          <NumberField
            class="wide"
            :label="sentenceCase(moneyOf(plan))"
            :value="road.gold ?? 0"
            :max="1_000_000"
            @change="set({ gold: $event })"
          />
          <ChoiceField
            label="A hazard strikes"
            blank="Never"
            :value="road.hazard?.on"
            :choices="RISKS"
            @change="risk({ on: $event })"
            @clear="set({ hazard: undefined })"
          />
          <template v-if="road.hazard">
            <TextField
              label="Name of the hazard"
              :value="road.hazard.name"
              @change="risk({ name: $event })"
            />
            <NumberField
              class="wide"
              label="It costs"
              suffix="%"
              :value="Math.round(road.hazard.share * 100)"
              :max="100"
              @change="risk({ share: $event / 100 })"
            />
          </template>
          <NumberField
            class="wide"
            label="Replacements"
            :value="road.replacements"
            :max="1000"
            @change="set({ replacements: $event })"
          />
          <NumberField
            class="wide"
            label="Next battle’s turn limit"
            blank="Its own"
            :value="twist.turnLimit"
            :min="1"
            :max="200"
            @change="turn({ turnLimit: $event })"
            @clear="turn({ turnLimit: undefined })"
          />
          <TextField
            label="Added to the next briefing"
            :value="twist.text"
            :rows="2"
            :longest="LONGEST_PROSE"
            @change="turn({ text: $event })"
          />
          <UnitsField
            class="whole"
            label="Units that join you"
            :units="road.recruits"
            :livery="plan.side"
            @change="set({ recruits: $event })"
          />
          <UnitsField
            class="whole"
            label="Units that join the next enemy"
            :units="twist.enemyGains"
            :livery="plan.enemy"
            @change="turn({ enemyGains: $event })"
          />
          <span class="caption whole">Enemies who miss the next battle</span>
          <label v-for="{ id, name } in absentees" :key="id" class="row small wide">
            <input type="checkbox" :checked="twist.enemyLoses.includes(id)" @change="toggleAbsent(id)" /><span
              class="clip"
              >{{ name }}</span
            >
          </label>
        </template>
      </div>
    </details>
    <button
      v-if="way > 0"
      type="button"
      class="link small"
      @click="alterFork((copy) => copy.otherWays?.splice(way - 1, 1))"
    >
      Remove this road
    </button>
    <button
      v-else-if="waysOf(stage[result]).length < MOST_WAYS"
      type="button"
      class="link small"
      @click="addWay"
    >
      Add a road to choose
    </button>
  </div>
</template>

<style scoped>
.branch {
  padding-left: 10px;
  border-left: 3px solid var(--good);
}
.lost {
  border-left: 3px dashed var(--bad);
}
summary {
  padding-block: 3px;
}
.wide {
  grid-column: span 2;
}
</style>
