<script setup lang="ts">
import { SANDBOX_RULES } from '@shared/sandbox/armouries';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';

const rules = defineModel<string>({ required: true });
const CHOICES = SANDBOX_RULES.map(({ id, name }) => ({ value: id, label: name }));
</script>

<template>
  <SegmentedChoice
    :model-value="rules"
    label="Rules"
    :choices="CHOICES"
    @update:model-value="rules = $event ?? rules"
  />
</template>
