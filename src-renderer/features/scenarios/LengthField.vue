<script setup lang="ts">
import { computed } from 'vue';
import { CENTIMETRES_AN_INCH } from '@shared/kit/measure';
import { CELL, type Grid } from '@shared/space/grid';
import { clamp, roundInches } from '@shared/space/pose';
import { useSettings } from '../../client/settings';
import NumberField from '../../ui/NumberField.vue';
import { CELL_SUFFIXES } from './choices';

/** A length that is kept in inches, and shown in the unit that the user measures in, or in the cells of a `grid`. */
const props = defineProps<{
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  blank?: string;
  grid?: Grid;
}>();
const emit = defineEmits<{ change: [inches: number]; clear: [] }>();

const settings = useSettings();
const metric = computed(() => settings.current.lengths === 'centimetres');
const factor = computed(() => (metric.value ? CENTIMETRES_AN_INCH : 1));
const shown = computed(() => {
  if (props.value === undefined) return undefined;
  const length = props.value * factor.value;
  return length >= 100 ? Math.round(length) : Math.round(length * 10) / 10;
});
</script>

<template>
  <NumberField
    v-if="grid"
    :label
    :value="value === undefined ? undefined : Math.floor(value / CELL + 0.25)"
    :max="Math.floor(max / CELL)"
    :blank
    :suffix="CELL_SUFFIXES[grid.kind]"
    @change="emit('change', clamp($event * CELL, min, max))"
    @clear="emit('clear')"
  />
  <NumberField
    v-else
    :label
    :value="shown"
    :min="Math.floor(min * factor)"
    :max="Math.ceil(max * factor)"
    :step="0.5"
    :blank
    :suffix="metric ? 'cm' : '″'"
    @change="emit('change', clamp(roundInches($event / factor), min, max))"
    @clear="emit('clear')"
  />
</template>
