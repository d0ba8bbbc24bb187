<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import { gold, type Effect, type EventOutcome } from '@shared/campaign/template/events';
import EffectFields from './EffectFields.vue';
import TextField from '../../../ui/TextField.vue';
/** What is told, and what it does. */
const { outcome } = defineProps<{ outcome: EventOutcome; label: string }>();
const emit = defineEmits<{ change: [fields: Partial<EventOutcome>] }>();

const MOST_EFFECTS = 4;

/** An effect that is set to nothing is dropped. */
function setEffect(index: number, effect: Effect): void {
  emit('change', { effects: outcome.effects.with(index, effect).filter(({ kind }) => kind !== 'none') });
}
</script>

<template>
  <TextField
    :label
    :value="outcome.text"
    :rows="2"
    :longest="LONGEST_PROSE"
    @change="emit('change', { text: $event })"
  />
  <div v-for="(effect, index) in outcome.effects" :key="index" class="fields whole">
    <EffectFields :effect @change="setEffect(index, $event)" />
  </div>
  <div v-if="outcome.effects.length < MOST_EFFECTS" class="whole">
    <AppButton quiet small :icon="Plus" @click="emit('change', { effects: [...outcome.effects, gold(2)] })"
      >Add an effect</AppButton
    >
  </div>
</template>
