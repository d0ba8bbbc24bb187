<script setup lang="ts">
import { Flame } from '@lucide/vue';
import { computed } from 'vue';
import { ordinal } from '@shared/core/words';
import { WRECK, type Result } from '@shared/season/season';
import { inDenarii } from '@shared/season/standings';

const { result, points } = defineProps<{
  result?: Pick<Result, 'place' | 'remark'>;
  points?: number;
  toCome?: boolean;
}>();

const MEDALS = ['gold', 'silver', 'bronze'];

const words = computed(() => {
  if (!result) return undefined;
  if (result.place === null) return result.remark ?? WRECK;
  return ordinal(result.place) + (points ? `, ${inDenarii(points)}` : '');
});
</script>

<template>
  <span
    class="mark figure"
    :class="[MEDALS[(result?.place ?? 0) - 1], { unplaced: result?.place === null, open: toCome }]"
    :title="words"
    :role="words && 'img'"
    :aria-label="words"
  >
    <Flame v-if="result?.remark === WRECK" :size="16" />
    <template v-else>{{ result?.place ?? result?.remark ?? (toCome ? '' : '–') }}</template>
  </span>
</template>

<style scoped>
.mark {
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
.open {
  border: 1px dashed var(--line-strong);
  opacity: 0.6;
}
</style>
