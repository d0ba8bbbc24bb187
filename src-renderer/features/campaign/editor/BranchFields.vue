<script setup lang="ts">
import { computed } from 'vue';
import { goalsFrom, reroute } from '@shared/campaign/plan/chain-edits';
import { stageOf, type Chain, type Road, type Stage } from '@shared/campaign/template/chain';
import ChoiceField from '../../../ui/ChoiceField.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { LONGEST_PROSE } from './choices';
import { usePlanEditor } from './plan-editor';
import UnitsField from './UnitsField.vue';

const { stage, result } = defineProps<{ stage: Stage; index: number; result: 'won' | 'lost' }>();

const { plan, amend } = usePlanEditor<Chain>();
const road = computed(() => stage[result]);
const twist = computed(() => road.value.twist ?? { text: '', enemyGains: [], enemyLoses: [] });
const next = computed(() => plan.value.stages.find(({ id }) => id === road.value.to));
/** Those already named stay on the list when the next enemy no longer has them, so that they can be unticked. */
const absentees = computed(() => {
  const units = next.value?.enemy.units ?? [];
  const gone = twist.value.enemyLoses.filter((id) => !units.some((unit) => unit.id === id));
  return [...units, ...gone.map((id) => ({ id, name: id }))];
});

const alter = (change: (copy: Road) => unknown): boolean =>
  amend((chain) => change(stageOf(chain, stage.id)[result]));
const set = (fields: Partial<Road>): boolean => alter((copy) => Object.assign(copy, fields));
const turn = (fields: Partial<Road['twist']>): boolean => set({ twist: { ...twist.value, ...fields } });

function toggleAbsent(id: string): void {
  const { enemyLoses } = twist.value;
  turn({ enemyLoses: enemyLoses.includes(id) ? enemyLoses.filter((it) => it !== id) : [...enemyLoses, id] });
}
</script>

<template>
  <div class="branch" :class="result">
    <ChoiceField
      :label="result === 'won' ? 'Victory leads to' : 'Defeat or a draw leads to'"
      :value="road.to"
      :choices="goalsFrom(plan, index)"
      @change="alter((copy) => reroute(copy, $event))"
    />
    <details>
      <summary class="link small">What it brings</summary>
      <div class="fields">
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
