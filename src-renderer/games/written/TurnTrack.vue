<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '@shared/core/words';
import type { WrittenGame } from '@shared/engine/file/game';
import { cardInPlay } from '@shared/engine/rules/circumstances';
import type { State } from '@shared/engine/rules/state';
import { unitsToAct } from '@shared/engine/rules/turn';
import { cardInWords } from '@shared/engine/shown/rule-words';
import { campOf } from '@shared/kit/forces';

/** What decides who acts next: the cup, the points or the units that have yet to act, the cards and the phase. */
const { game, state } = defineProps<{ game: WrittenGame; state: State }>();

/** With more chits than this, a side's are shown as one with a number. */
const MOST_CHITS = 12;
const STOP = { name: 'Stop', colour: '#2b2a2e' };

/** Phases that play themselves are named well enough by the prompt. */
const hasStages = computed(() => game.phases.filter(({ kind }) => kind === 'orders').length > 1);
const playing = computed(() => (state.playing === null ? null : campOf(state, state.playing).side));
const cards = computed(() =>
  state.camps.flatMap(({ side }) => {
    const card = cardInPlay(game, state, side.id);
    return card ? [{ side, card: card.name, why: `${cardInWords(game, card)} ${card.about}` }] : [];
  }),
);
const track = computed(() => {
  const { order } = game;
  if (order.kind === 'points')
    return {
      title: 'Points',
      heaps: playing.value && state.points !== null ? [{ ...playing.value, count: state.points }] : [],
    };
  if (order.kind !== 'draw' && order.kind !== 'units') return null;
  const heaps = state.camps.map(({ side }) => {
    // The chit that has just been drawn is out of the cup, though its unit has yet to be picked.
    const drawn = order.kind === 'draw' && side.id === state.playing && state.active === null;
    return {
      ...side,
      count: Math.max(0, unitsToAct(state).filter((unit) => unit.side === side.id).length - Number(drawn)),
    };
  });
  return order.kind === 'draw'
    ? {
        title: 'In the cup',
        heaps: [...heaps, ...(order.stops > 0 ? [{ ...STOP, count: order.stops }] : [])],
      }
    : { title: 'Yet to act', heaps };
});
</script>

<template>
  <section
    v-if="state.phase !== 'over' && state.turn > 0 && (track || hasStages || cards.length > 0)"
    class="track stack gap-4 line-above small"
    aria-label="Who acts"
  >
    <div v-if="track" class="row">
      <span class="soft title">{{ track.title }}</span>
      <div class="row wrap gap-6">
        <span
          v-for="{ name, colour, count } in track.heaps"
          :key="name"
          class="heap"
          role="img"
          :aria-label="`${name}: ${count}`"
          :title="`${name}: ${counted(count, game.order.kind === 'draw' ? 'chit' : 'unit')}`"
        >
          <i
            v-for="chit in count > MOST_CHITS ? 1 : count"
            :key="chit"
            :class="{ stop: name === STOP.name }"
            :style="{ background: colour }"
          />
          <strong class="figure">{{ name === STOP.name ? counted(count, 'stop') : count }}</strong>
        </span>
      </div>
    </div>
    <div v-if="cards.length > 0" class="row">
      <span class="soft title">In play</span>
      <div class="row wrap gap-4">
        <span
          v-for="{ side, card, why } in cards"
          :key="side.id"
          class="chip played"
          :style="{ borderColor: side.colour }"
          :title="`${side.name}. ${why}`"
          >{{ card }}</span
        >
      </div>
    </div>
    <ol v-if="hasStages" class="row wrap gap-4">
      <li
        v-for="({ name }, stage) in game.phases"
        :key="stage"
        class="chip"
        :class="{ gold: stage === state.stage && state.phase === 'battle' }"
        :aria-current="stage === state.stage ? 'step' : undefined"
      >
        {{ name }}
      </li>
    </ol>
  </section>
</template>

<style scoped>
.track {
  padding: 6px 12px;
}
.title {
  flex: none;
}
.played {
  border-left: 6px solid;
}
.heap {
  display: inline-flex;
  align-items: center;
  min-height: 16px;
}
.heap i {
  width: 13px;
  height: 13px;
  margin-right: -6px;
  border: 1px solid #fff6dc;
  border-radius: 50%;
  box-shadow: 0 1px 2px #0008;
}
.heap i.stop {
  border-radius: 2px;
}
.heap strong {
  margin-left: 9px;
}
</style>
