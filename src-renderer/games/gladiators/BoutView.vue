<script setup lang="ts">
import { computed, ref, type CSSProperties } from 'vue';
import { counted, sentenceCase } from '@shared/core/words';
import type { Gladiator, Gladiators, Square } from '@shared/games/gladiators/bout';
import { enemyAt, isStanding, standing } from '@shared/games/gladiators/positions';
import { boutTableau, middleOf, SQUARE } from '@shared/games/gladiators/tableau';
import { inWords, lookOf } from '@shared/games/gladiators/types';
import { rect } from '@shared/scene/shapes';
import type { Fit } from '../../stage/arena/arena-stage';
import ArenaFrame from '../../table/arena/ArenaFrame.vue';
import ArenaResult from '../../table/arena/ArenaResult.vue';
import FighterPortrait from '../../table/arena/FighterPortrait.vue';
import { usePlay } from '../../table/match/play';
import { namedChoices } from '../../ui/choices';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import BoutUmpire from './BoutUmpire.vue';
import { choicesFor } from './choices';
import { boutLesson } from './lessons';
import { stagingOf } from './staging';

const { state: bout, chooser, houseRules, act } = usePlay<Gladiators>();
const lit = ref<string | null>(null);
const picked = ref<string | null>(null);
const umpiring = ref(false);

const team = computed(() => (chooser.value ? standing(bout.value, chooser.value) : []));
const fighter = computed(
  () =>
    team.value.find(({ id }) => id === picked.value) ??
    team.value.find((one) => enemyAt(bout.value, one)) ??
    team.value[0],
);
const choices = computed(() =>
  fighter.value ? choicesFor(bout.value, fighter.value.side, fighter.value.id, houseRules.value) : [],
);
const moves = computed(() =>
  choices.value.flatMap(({ square, ...choice }) => (square ? [{ ...choice, square }] : [])),
);
const blows = computed(() => choices.value.filter(({ square, hostile }) => hostile && !square));

const marks = computed(() => {
  const wash = (square: Square, colour: string, alpha: number): ReturnType<typeof rect>[] => {
    const { x, y } = middleOf(square);
    const place = [x - SQUARE / 2 + 4, y - SQUARE / 2 + 4, SQUARE - 8, SQUARE - 8] as const;
    return [
      rect(...place, { fill: colour, alpha, radius: 8 }),
      rect(...place, { stroke: colour, strokeWidth: 2, radius: 8 }),
    ];
  };
  return [
    ...(fighter.value ? wash(fighter.value.at, '#e8a700', 0.22) : []),
    ...moves.value.flatMap(({ id, square, hostile }) =>
      wash(square, hostile ? '#c2352b' : '#fffaf0', id === lit.value ? 0.6 : 0.25),
    ),
  ];
});

function colourOf({ side }: Gladiator): string {
  return bout.value.sides.find(({ id }) => id === side)?.colour ?? '';
}

const ending = computed(() =>
  bout.value.fighters.map((one) => ({
    name: one.name,
    look: lookOf(one),
    colour: colourOf(one),
    fallen: !isStanding(one),
    state: !isStanding(one) ? 'Down' : one.wounds === 0 ? 'Unhurt' : counted(one.wounds, 'wound'),
  })),
);

function over(square: Square, { x, y, scale }: Fit): CSSProperties {
  const middle = middleOf(square);
  return {
    left: `${x + middle.x * scale}px`,
    top: `${y + middle.y * scale}px`,
    width: `${SQUARE * scale}px`,
  };
}

useHotkeys((event) => {
  if (!isPlain(event) || event.key.toLowerCase() !== 'n' || !fighter.value) return false;
  picked.value = team.value[(team.value.indexOf(fighter.value) + 1) % team.value.length]?.id ?? null;
  return true;
});
</script>

<template>
  <ArenaFrame
    v-model:lit="lit"
    label="The arena"
    :tableau="boutTableau"
    :staging="stagingOf"
    :teacher="boutLesson"
    :choices
    :marks
    @umpire="umpiring = true"
  >
    <template #surface="{ fit }">
      <button
        v-for="mate in team.filter((one) => one !== fighter)"
        :key="mate.id"
        type="button"
        class="square"
        tabindex="-1"
        :aria-label="`Pick ${mate.name}`"
        :style="over(mate.at, fit)"
        @click="picked = mate.id"
      />
      <button
        v-for="move in moves"
        :key="move.id"
        type="button"
        class="square"
        tabindex="-1"
        :aria-label="`On the sand: ${move.label}`"
        :style="over(move.square, fit)"
        @click="((picked = fighter?.id ?? null), act(move.action))"
        @pointermove="lit = move.id"
        @pointerleave="lit = null"
      />
      <button
        v-for="blow in blows.slice(0, 1)"
        :key="blow.id"
        type="button"
        class="square"
        tabindex="-1"
        :aria-label="`On the sand: ${blow.label}`"
        :style="fighter && over(fighter.at, fit)"
        @click="act(blow.action)"
        @pointermove="lit = blow.id"
        @pointerleave="lit = null"
      />
      <BoutUmpire v-if="umpiring" :bout @close="umpiring = false" />
    </template>
    <template #choosing>
      <SegmentedChoice
        v-if="team.length > 1"
        :model-value="fighter?.id ?? null"
        label="Who acts (N for the next)"
        :choices="namedChoices(team)"
        @update:model-value="picked = $event"
      />
    </template>
    <template #panel>
      <ul class="fighters" :class="{ many: bout.fighters.length > 2 }" aria-label="The fighters">
        <li v-for="one in bout.fighters" :key="one.id" class="row" :title="sentenceCase(inWords(one))">
          <FighterPortrait
            :look="lookOf(one)"
            :colour="colourOf(one)"
            :fallen="!isStanding(one)"
            :size="bout.fighters.length > 2 ? 26 : 42"
          />
          <span class="grow">
            <strong class="clip">{{ one.name }}</strong>
            <span v-if="bout.fighters.length <= 2" class="soft small">{{ sentenceCase(inWords(one)) }}</span>
          </span>
          <span class="chip figure" :class="{ bad: one.wounds > 0 }"
            >{{ one.wounds }}/{{ one.stamina
            }}<span :class="{ unseen: bout.fighters.length > 2 }">wounds</span></span
          >
        </li>
      </ul>
    </template>
    <template #result><ArenaResult :fighters="ending" /></template>
  </ArenaFrame>
</template>

<style scoped>
.square {
  position: absolute;
  aspect-ratio: 1;
  translate: -50% -50%;
}
.fighters {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px 10px;
  padding: 7px 10px;
  border-bottom: 1px solid var(--line);
  line-height: 1.2;
}
.many {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  font-size: 12px;
}
.many li {
  gap: 4px;
}
.many .chip {
  padding: 0 5px;
}
</style>
