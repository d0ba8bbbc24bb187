<script setup lang="ts">
import { REAL_TABLE, type PaperUnit } from '@shared/campaign/real-table';
import type { Livery } from '@shared/core/side';
import type { Entry } from '@shared/kit/armoury';
import GameUnitsField from './GameUnitsField.vue';
import PaperUnitsField from './PaperUnitsField.vue';
import { usePlanEditor } from './plan-editor';

/** Some units, under whatever rules the plan has. */
defineProps<{ label: string; units: Entry[]; livery: Livery }>();
defineEmits<{ change: [units: Entry[]] }>();

const { plan } = usePlanEditor();
</script>

<template>
  <PaperUnitsField
    v-if="plan.rules === REAL_TABLE"
    :label
    :units="units as PaperUnit[]"
    @change="$emit('change', $event)"
  />
  <GameUnitsField v-else :label :units :livery @change="$emit('change', $event)" />
</template>
