<script setup lang="ts">
import { computed } from 'vue';
import { TEMPERAMENT_HINTS, TEMPERAMENTS, type Temperament } from '@shared/core/temperament';
import { sentenceCase } from '@shared/core/words';
import type { RuleSet } from '@shared/kit/rule-set';
import { HANDICAPS, type HandicapSize } from '@shared/players/handicaps';

export interface SeatStyle {
  temperament: Temperament | null;
  handicap: HandicapSize | null;
}

/** Without `rules` there is no handicap to choose, as in a match that has begun. */
const { rules, side, computer } = defineProps<{ rules?: RuleSet; side: string; computer: boolean }>();
const style = defineModel<SeatStyle>({ required: true });

const handicaps = computed(() => rules?.tactics?.handicaps);
const words = computed(() => {
  const { temperament, handicap } = style.value;
  const edge = handicap && handicaps.value?.[HANDICAPS.indexOf(handicap)]?.description;
  return [computer && temperament && TEMPERAMENT_HINTS[temperament], edge].filter(Boolean).join(' ');
});

function picked<T extends string>(known: readonly T[], event: Event): T | null {
  return known.find((value) => value === (event.target as HTMLSelectElement).value) ?? null;
}
</script>

<template>
  <div v-if="computer || handicaps" class="style">
    <select
      v-if="computer"
      :aria-label="`Temperament of ${side}`"
      :value="style.temperament ?? ''"
      @change="style = { ...style, temperament: picked(TEMPERAMENTS, $event) }"
    >
      <option value="">Even-handed</option>
      <option v-for="it in TEMPERAMENTS" :key="it" :value="it" :title="TEMPERAMENT_HINTS[it]">
        {{ sentenceCase(it) }}
      </option>
    </select>
    <select
      v-if="handicaps"
      :aria-label="`Handicap for ${side}`"
      :value="style.handicap ?? ''"
      @change="style = { ...style, handicap: picked(HANDICAPS, $event) }"
    >
      <option value="">No handicap</option>
      <option
        v-for="(size, index) in HANDICAPS"
        :key="size"
        :value="size"
        :title="handicaps[index]?.description"
      >
        A {{ size }} advantage
      </option>
    </select>
    <small v-if="words && rules" class="soft">{{ words }}</small>
  </div>
</template>

<style scoped>
.style {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 4px 6px;
}
select {
  padding-block: 2px;
  font-size: 13px;
}
small {
  flex-basis: 100%;
  text-align: right;
}
</style>
