<script setup lang="ts" generic="G extends TableGame">
import { computed } from 'vue';
import { counted } from '@shared/core/words';
import { campOf } from '@shared/kit/forces';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import { scoreOf } from '@shared/kit/victory';
import HoverTip from '../../ui/HoverTip.vue';
import RuleTerm from '../rulebook/RuleTerm.vue';
import LossBar from './LossBar.vue';

const { rules, state } = defineProps<{ rules: TableRules<G>; state: G['state'] }>();

const armies = computed(() => {
  const standings = rules.tabletop
    .standings(state)
    .map((own) => ({ livery: campOf(state, own.side).side, ...own }));
  const breaks = state.victory.some(({ kind }) => kind === 'break');
  return standings.map((own, index) => {
    const { spent, breaksAt } = own.byUnits ?? { spent: own.lost, breaksAt: own.breaksAt };
    const end = state.withdrawn === own.side ? 'withdrew' : `breaks at ${breaksAt}`;
    const bar = breaks
      ? { spent, limit: breaksAt, words: `${spent} ${own.byUnits ? 'spent' : 'lost'}, ${end}` }
      : { spent: own.lost, limit: own.strength, words: `${own.lost} of ${own.strength} lost` };
    return { ...own, ...bar, score: scoreOf(state.victory, own, standings[1 - index] ?? own) };
  });
});
const aim = computed(() => {
  if (state.verdict?.reason === 'objectives' || state.victory.some(({ kind }) => kind === 'hold'))
    return `Points ${armies.value.map(({ score }) => score).join(' to ')}`;
  const exit = state.victory.find((term) => term.kind === 'leave');
  const army = armies.value.find(({ side }) => side === exit?.side);
  return exit && army ? `${army.left} of ${Math.ceil(army.strength * exit.share)} through` : 'How to win';
});
const awaited = computed(() => state.units.filter(({ status }) => status === 'awaited'));
</script>

<template>
  <section class="armies stack gap-6" aria-label="The armies">
    <LossBar
      v-for="army in armies"
      :key="army.side"
      :side="army.livery"
      :lost="army.spent"
      :breaks-at="army.limit"
    >
      <RuleTerm :rules :rule="rules.tabletop.paragraphs.victory">{{ army.words }}</RuleTerm>
    </LossBar>
    <div class="row small soft figure">
      <RuleTerm class="grow" :rules :rule="rules.tabletop.paragraphs.turn">
        {{ state.turn === 0 ? counted(state.turnLimit, 'turn') : `Turn ${state.turn} of ${state.turnLimit}` }}
      </RuleTerm>
      <HoverTip v-if="awaited.length > 0">
        <span class="term" tabindex="0">{{ awaited.length }} to come</span>
        <template #tip>
          <span v-for="{ id, name, arrival } in awaited" :key="id"
            >{{ name }}:
            {{
              arrival && arrival.turn <= state.turnLimit
                ? `turn ${arrival.turn}, ${arrival.edge} edge`
                : 'held back'
            }}</span
          >
        </template>
      </HoverTip>
      <HoverTip>
        <span class="term" tabindex="0">{{ aim }}</span>
        <template #tip>
          <span v-for="(term, index) in rules.tabletop.termsInWords(state)" :key="index">{{ term }}</span>
        </template>
      </HoverTip>
    </div>
  </section>
</template>

<style scoped>
.armies {
  flex: none;
  padding: 8px 12px 6px;
}
</style>
