<script setup lang="ts">
import { computed } from 'vue';
import { TEMPERAMENT_HINTS, TEMPERAMENTS, type Temperament } from '@shared/core/temperament';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { HANDICAPS, type HandicapSize } from '@shared/players/handicaps';
import { wordChoices } from './choices';
import SelectMenu from './SelectMenu.vue';

export interface SeatStyle {
  temperament: Temperament | null;
  handicap: HandicapSize | null;
}

/** Without `rules` there is no handicap to choose, as in a match that has begun. */
const { rules, side, computer } = defineProps<{ rules?: RuleSet; side: string; computer: boolean }>();
const style = defineModel<SeatStyle>({ required: true });

const TEMPERAMENT_CHOICES = wordChoices(TEMPERAMENTS).map((it) => ({
  ...it,
  hint: TEMPERAMENT_HINTS[it.value],
}));

const handicaps = computed(() => {
  const offered = rules?.tactics?.handicaps;
  return (
    offered &&
    HANDICAPS.map((value, at) => ({ value, label: `A ${value} advantage`, hint: offered[at]?.description }))
  );
});
const words = computed(() => {
  const { temperament, handicap } = style.value;
  const edge = handicaps.value?.find(({ value }) => value === handicap)?.hint;
  return [computer && temperament && TEMPERAMENT_HINTS[temperament], edge].filter(Boolean).join(' ');
});
</script>

<template>
  <div v-if="computer || handicaps" class="style">
    <SelectMenu
      v-if="computer"
      :label="`Temperament of ${side}`"
      blank="Even-handed"
      :value="style.temperament"
      :choices="TEMPERAMENT_CHOICES"
      @change="style = { ...style, temperament: $event }"
      @clear="style = { ...style, temperament: null }"
    />
    <SelectMenu
      v-if="handicaps"
      :label="`Handicap for ${side}`"
      blank="No handicap"
      :value="style.handicap"
      :choices="handicaps"
      @change="style = { ...style, handicap: $event }"
      @clear="style = { ...style, handicap: null }"
    />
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
