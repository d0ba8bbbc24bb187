<script setup lang="ts" generic="G extends TableGame">
import { computed, ref } from 'vue';
import { campOf } from '@shared/kit/forces';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import type { Picture } from '@shared/scene/shapes';
import { planPicture } from '@shared/scene/table/plan';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useMatch } from '../match/match-store';

const { rules } = defineProps<{ rules: TableRules<G> }>();

const store = useMatch();
const plans = computed(() =>
  (store.match?.line ?? []).flatMap(({ remarks }, step) => {
    const state = store.frames[step]?.before as G['state'] | undefined;
    const sketch = remarks?.sketch;
    if (!remarks || !sketch || !state) return [];
    const { side } = campOf(state, remarks.side);
    const picture = (): Picture =>
      planPicture(state.table, rules.tabletop.pieces(state), sketch, side.colour);
    return [{ side, turn: state.turn, text: sketch.text, picture }];
  }),
);
const picked = ref(0);
const shown = computed(() => plans.value[picked.value] ?? plans.value[0]);
</script>

<template>
  <section aria-label="The computer’s plans">
    <CanvasPicture
      v-if="shown"
      class="map"
      :picture="shown.picture"
      :label="`A map of the plan: ${shown.text}`"
    />
    <ol>
      <li v-for="(plan, index) in plans" :key="index">
        <button type="button" :aria-pressed="plan === shown" @click="picked = index">
          <span class="row small soft">
            <SideBadge :side="plan.side" :size="16" />
            <span class="clip">{{ plan.side.name }}, turn {{ plan.turn }}</span>
          </span>
          {{ plan.text }}
        </button>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 230px;
  gap: 14px;
}
ol {
  overflow-y: auto;
}
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  width: 100%;
  padding: 7px 8px;
  border-top: 1px solid var(--line);
  outline-offset: -2px;
  font-size: 13px;
  text-align: left;
}
button:hover,
button[aria-pressed='true'] {
  background: var(--gold-wash);
}
</style>
