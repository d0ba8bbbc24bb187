<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, useId } from 'vue';
import type { Side } from '@shared/core/side';
import { counted } from '@shared/core/words';
import type { Review } from '@shared/kit/review/review';
import SideBadge from '../../ui/SideBadge.vue';
import { useLengths } from '../match/lengths';

const { review } = defineProps<{ review: Review; measure: readonly [string, string] }>();
defineEmits<{ show: [step: number] }>();

const CHART = { width: 800, height: 210, margin: 14 };
const LEVEL = CHART.height / 2;

const inUserUnit = useLengths();
const clip = useId();
const sides = computed(() => review.armies.map(({ side }) => side));

/** Each turn has the same width, however many steps it took. Deployment has none. */
const chart = computed(() => {
  const { course } = review;
  const turns = Math.max(1, course.at(-1)?.turn ?? 1);
  const most = Math.max(0.25, ...course.map(({ lead }) => Math.abs(lead)));
  const across = (turn: number): number => (Math.max(0, turn) / turns) * (CHART.width - CHART.margin);
  const points = course.map(({ turn, lead }, step) => {
    const [first, last] = [
      course.findIndex((it) => it.turn === turn),
      course.findLastIndex((it) => it.turn === turn),
    ];
    return {
      x: across(turn - 1 + (step - first + 1) / (last - first + 1)),
      y: LEVEL - (lead / most) * (LEVEL - CHART.margin),
    };
  });
  const every = Math.ceil(turns / 14);
  return {
    points,
    area: `M0 ${LEVEL}${points.map(({ x, y }) => `H${x}V${y}`).join('')}V${LEVEL}Z`,
    turns: Array.from({ length: Math.ceil(turns / every) }, (_, index) => ({
      turn: index * every + 1,
      x: across(index * every),
    })),
  };
});

function sideOf(id: string): Side | undefined {
  return sides.value.find((side) => side.id === id);
}
</script>

<template>
  <section aria-label="Turning points">
    <svg
      :viewBox="`0 0 ${CHART.width} ${CHART.height + 16}`"
      role="img"
      aria-label="Which army was ahead on losses, turn by turn"
    >
      <g v-for="{ turn, x } in chart.turns" :key="turn">
        <path :d="`M${x} 0V${CHART.height + 14}`" class="rule" />
        <text :x="x + 4" :y="CHART.height + 12">Turn {{ turn }}</text>
      </g>
      <g v-for="(side, half) in sides" :key="side.id">
        <clipPath :id="clip + half"><rect :y="half * LEVEL" :width="CHART.width" :height="LEVEL" /></clipPath>
        <path
          :d="chart.area"
          :clip-path="`url(#${clip}${half})`"
          :fill="side.colour"
          fill-opacity="0.55"
          :stroke="side.colour"
          stroke-width="1.5"
        />
        <text x="5" :y="half === 0 ? 13 : CHART.height - 6" class="side">{{ side.name }} ahead</text>
      </g>
      <path :d="`M0 ${LEVEL}H${CHART.width}`" class="level" />
      <g
        v-for="({ step }, index) in review.turningPoints"
        :key="step"
        class="point"
        :transform="`translate(${chart.points[step]?.x} ${chart.points[step]?.y})`"
        @click="$emit('show', step)"
      >
        <circle r="9" />
        <text y="4">{{ index + 1 }}</text>
      </g>
    </svg>
    <p v-if="review.turningPoints.length === 0" class="soft">Neither army was ever ahead.</p>
    <ol>
      <li v-for="({ step, turn, side, loss, text }, index) in review.turningPoints" :key="step">
        <button type="button" class="row" @click="$emit('show', step)">
          <strong class="figure">{{ index + 1 }}</strong>
          <SideBadge v-if="sideOf(side)" :side="sideOf(side)!" :size="18" />
          <span class="soft figure">Turn {{ turn }}</span>
          <span class="grow clip" :title="inUserUnit(text)">{{ inUserUnit(text) }}</span>
          <span v-if="loss > 0" class="chip bad figure">−{{ counted(loss, ...measure) }}</span>
          <span class="link small"><Play :size="13" /> Watch</span>
        </button>
      </li>
    </ol>
  </section>
</template>

<style scoped>
svg[role='img'] {
  display: block;
  width: 100%;
  margin-bottom: 6px;
}
text {
  fill: var(--ink-soft);
  font-size: 11px;
}
.side {
  fill: var(--ink);
  font-weight: 650;
}
.rule {
  stroke: var(--line);
}
.level {
  stroke: var(--line-strong);
}
.point {
  cursor: pointer;
}
.point circle {
  fill: var(--raised);
  stroke: var(--ink);
}
.point text {
  fill: var(--ink);
  font-weight: 700;
  text-anchor: middle;
}
button {
  width: 100%;
  height: 28px;
  padding: 0 6px;
  border-top: 1px solid var(--line);
  outline-offset: -2px;
  font-size: 13px;
}
button:hover {
  background: var(--gold-wash);
}
</style>
