<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '@shared/core/words';
import { scoreOf } from '@shared/field/victory';
import { ancients, standingOf, termInWords, type State } from '@shared/rules/ancients';
import RuleTerm from '../../features/rulebook/RuleTerm.vue';
import HoverTip from '../../ui/HoverTip.vue';
import LossBar from '../table/LossBar.vue';

const { state } = defineProps<{ state: State }>();

const armies = computed(() => {
  const standings = state.camps.map(({ side }) => ({ livery: side, ...standingOf(state, side.id) }));
  const breaks = state.victory.some(({ kind }) => kind === 'break');
  return standings.map((own, index) => ({
    ...own,
    limit: breaks ? own.breaksAt : own.strength,
    words: breaks ? `${own.lost} lost, breaks at ${own.breaksAt}` : `${own.lost} of ${own.strength} lost`,
    score: scoreOf(state.victory, own, standings[1 - index] ?? own),
  }));
});
const aim = computed(() => {
  if (state.victory.some(({ kind }) => kind === 'hold'))
    return `Points ${armies.value.map(({ score }) => score).join(' to ')}`;
  const exit = state.victory.find((term) => term.kind === 'leave');
  const army = armies.value.find(({ side }) => side === exit?.side);
  return exit && army ? `${army.left} of ${Math.ceil(army.strength * exit.share)} through` : 'How to win';
});
const awaited = computed(() => state.units.filter(({ status }) => status === 'awaited'));
</script>

<template>
  <section class="armies" aria-label="The armies">
    <LossBar
      v-for="army in armies"
      :key="army.side"
      :side="army.livery"
      :lost="army.lost"
      :breaks-at="army.limit"
    >
      <RuleTerm :rules="ancients" rule="victory">{{ army.words }}</RuleTerm>
    </LossBar>
    <div class="row small soft figure">
      <RuleTerm class="grow" :rules="ancients" rule="turn">
        {{ state.turn === 0 ? counted(state.turnLimit, 'turn') : `Turn ${state.turn} of ${state.turnLimit}` }}
      </RuleTerm>
      <HoverTip v-if="awaited.length > 0">
        <span class="term" tabindex="0">{{ awaited.length }} to come</span>
        <template #tip>
          <span v-for="{ id, name, arrival } in awaited" :key="id"
            >{{ name }}: turn {{ arrival?.turn }}, {{ arrival?.edge }} edge</span
          >
        </template>
      </HoverTip>
      <HoverTip>
        <span class="term" tabindex="0">{{ aim }}</span>
        <template #tip>
          <span v-for="(term, index) in state.victory" :key="index">{{ termInWords(state, term) }}</span>
        </template>
      </HoverTip>
    </div>
  </section>
</template>

<style scoped>
.armies {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 8px 12px 6px;
}
</style>
