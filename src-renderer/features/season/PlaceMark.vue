<script setup lang="ts">
import { Flame } from '@lucide/vue';
import { computed } from 'vue';
import { ordinal } from '@shared/core/words';
import { WRECK, type Result } from '@shared/season/season';
import { denarii, inPoints } from '@shared/season/standings';

/** With `points` and no `result`, it is a race that was missed and scored all the same. */
const { result, points, dropped, lowPoint } = defineProps<{
  result?: Pick<Result, 'place' | 'remark' | 'bonus'>;
  points?: number;
  dropped?: boolean;
  lowPoint?: true;
  toCome?: boolean;
}>();

const MEDALS = ['gold', 'silver', 'bronze'];

const words = computed(() => {
  if (!result && !points) return undefined;
  return [
    result ? (result.place === null ? (result.remark ?? WRECK) : ordinal(result.place)) : 'Did not come',
    points &&
      inPoints({ lowPoint }, points) + (result?.bonus ? ` with a bonus of ${denarii(result.bonus)}` : ''),
    dropped && 'dropped',
  ]
    .filter(Boolean)
    .join(', ');
});
</script>

<template>
  <span
    class="mark figure"
    :class="[
      MEDALS[(result?.place ?? 0) - 1],
      { unplaced: words && !result?.place, open: toCome, dropped: dropped && words },
    ]"
    :title="words"
    :role="words && 'img'"
    :aria-label="words"
  >
    <Flame v-if="result?.remark === WRECK" :size="16" />
    <template v-else>{{ result?.place ?? result?.remark ?? (toCome ? '' : points ? 'DNC' : '–') }}</template>
    <i v-if="result?.bonus" class="bonus" />
  </span>
</template>

<style scoped>
.mark {
  position: relative;
  display: inline-grid;
  flex: none;
  place-content: center;
  width: 27px;
  height: 27px;
  border-radius: 50%;
  color: var(--ink-soft);
  font-size: 13px;
  font-weight: 650;
  vertical-align: middle;
}
.gold,
.silver,
.bronze {
  color: #2a1c08;
  box-shadow:
    inset 0 0 0 1px #00000040,
    inset 0 0 0 3px #ffffff38;
}
.gold {
  background: linear-gradient(140deg, #f8dc86, #d9a42b);
}
.silver {
  background: linear-gradient(140deg, #eef0f2, #aeb5be);
}
.bronze {
  background: linear-gradient(140deg, #edbd92, #c07f4a);
}
.unplaced {
  background: var(--bad-wash);
  color: var(--bad);
  font-size: 9.5px;
}
.dropped {
  background: var(--sunken);
  color: var(--ink-soft);
  box-shadow: none;
}
.dropped::after {
  content: '';
  position: absolute;
  inset: 50% 1px auto;
  border-top: 1.5px solid currentColor;
  rotate: -35deg;
}
.bonus {
  position: absolute;
  inset: -1px -1px auto auto;
  width: 9px;
  height: 9px;
  border: 1.5px solid var(--surface);
  border-radius: 50%;
  background: var(--accent);
}
.open {
  border: 1px dashed var(--line-strong);
  opacity: 0.6;
}
</style>
