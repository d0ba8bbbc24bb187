<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '@shared/core/words';
import { hippodrome } from '@shared/games/hippodrome';
import type { Chariot, Order, Pace } from '@shared/games/hippodrome/race';
import OddsTip from '../../table/match/OddsTip.vue';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import type { LineChoice, PaceChoice } from './choices';

/** The driver picks a line, and the paces then show what each would do in it. A pace gives the order. */
const props = defineProps<{
  chariot: Chariot | null;
  lines: readonly LineChoice[];
  paces: readonly PaceChoice[];
}>();
const emit = defineEmits<{ order: [order: Order] }>();
const lane = defineModel<number>('lane', { required: true });
const lit = defineModel<string | null>('lit', { required: true });

const KEYS: Record<Pace, string> = { ease: 'E', hold: 'H', whip: 'W' };
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
/** A chance of a mishap that is shown as a warning. */
const ALARMING = 0.35;

const shown = computed(() => [...props.lines, ...props.paces].find(({ id }) => id === lit.value));

/** Where no pace is a risk in this leg, the last column looks ahead to the turn. */
const looksAhead = computed(() =>
  props.paces.every(({ mishap, nextTurn }) => mishap === 0 && nextTurn !== null),
);

function riskOf({ mishap, nextTurn }: PaceChoice): number {
  return looksAhead.value ? (nextTurn ?? 0) : mishap;
}

useHotkeys((event) => {
  if (!isPlain(event) || event.repeat || !props.chariot) return false;
  const step = STEPS[event.key];
  const pace = props.paces.find(({ order }) => KEYS[order.pace] === event.key.toUpperCase());
  if (step && props.lines.some((line) => line.lane === lane.value + step)) lane.value += step;
  if (pace) emit('order', pace.order);
  return step !== undefined || pace !== undefined;
});
</script>

<template>
  <section class="orders" aria-label="Your choice">
    <template v-if="chariot">
      <div class="heads eyebrow">
        <RuleTerm :rules="hippodrome" rule="steer">Line</RuleTerm>
        <span class="keys"><kbd>↑</kbd> <kbd>↓</kbd></span>
      </div>
      <div class="lines" role="radiogroup" aria-label="Line">
        <label
          v-for="line in lines"
          :key="line.id"
          class="row line"
          :class="{ picked: line.lane === lane }"
          @pointermove="lit = line.id"
          @pointerleave="lit = null"
        >
          <input v-model="lane" type="radio" name="line" :value="line.lane" />
          <strong class="clip">{{ line.label }}</strong>
          <span class="grow clip small" :class="line.isDangerous ? 'alarm' : 'soft'">{{
            line.headline
          }}</span>
        </label>
      </div>
      <div class="heads eyebrow">
        <RuleTerm :rules="hippodrome" rule="pace">Pace</RuleTerm>
        <RuleTerm :rules="hippodrome" rule="run">Lengths</RuleTerm>
        <RuleTerm :rules="hippodrome" rule="wind">Wind</RuleTerm>
        <RuleTerm :rules="hippodrome" rule="control">{{ looksAhead ? 'Next turn' : 'Mishap' }}</RuleTerm>
      </div>
      <AppButton
        v-for="pace in paces"
        :key="pace.id"
        class="pace figure"
        :aria-label="`${pace.label}: ${pace.lengths.toFixed(1)} lengths, ${pace.wind} wind left, ${percent(riskOf(pace))} chance of a mishap${looksAhead ? ' in the next turn' : ''}`"
        @pointermove="lit = pace.id"
        @pointerleave="lit = null"
        @focus="lit = pace.id"
        @blur="lit = null"
        @click="emit('order', pace.order)"
      >
        <span class="name"
          ><kbd>{{ KEYS[pace.order.pace] }}</kbd> {{ pace.label }}</span
        >
        <span>{{ pace.lengths.toFixed(1) }}</span>
        <span :class="{ alarm: pace.isBlown }">{{ chariot.wind }} → {{ pace.wind }}</span>
        <span :class="{ alarm: riskOf(pace) > ALARMING, soft: riskOf(pace) === 0 }">{{
          riskOf(pace) > 0 ? percent(riskOf(pace)) : 'none'
        }}</span>
      </AppButton>
    </template>
    <p v-else class="idle soft small">When an order is yours to give, its odds show here.</p>
    <OddsTip v-if="shown" :label="shown.label" :lines="shown.odds">
      <small>{{ shown.note }}</small>
    </OddsTip>
  </section>
</template>

<style scoped>
/* Of one height, with a pace always in the same place, so that nothing jumps between legs. */
.orders {
  position: relative;
  display: grid;
  flex: none;
  align-content: start;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  height: 240px;
  padding: 8px 10px;
  border-bottom: 1px solid var(--line);
  user-select: none;
}
.heads,
.pace {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 48px 58px 64px;
  gap: 2px;
  padding: 0 8px;
  text-align: right;
}
.heads {
  align-items: center;
  font-size: 10.5px;
  letter-spacing: 0;
  white-space: nowrap;
}
.heads > :first-child,
.name {
  text-align: left;
}
.keys {
  grid-column: 2 / -1;
}
.lines {
  height: 80px;
}
.line {
  gap: 6px;
  height: 26px;
  padding: 0 8px;
  border-radius: var(--radius);
  font-size: 13px;
  cursor: pointer;
}
.line strong {
  flex: none;
  max-width: 45%;
  font-weight: 600;
}
.line span {
  text-align: right;
}
.line:hover {
  background: var(--sunken);
}
.line.picked {
  background: var(--gold-wash);
}
.pace {
  min-height: 31px;
  font-size: 13px;
}
.alarm {
  color: var(--bad);
  font-weight: 650;
}
.idle {
  padding: 90px 30px 0;
  text-align: center;
}
</style>
