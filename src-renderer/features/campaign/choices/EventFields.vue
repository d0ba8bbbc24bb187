<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import { choice, type CampaignEvent, type EventChoice } from '@shared/campaign/template/events';
import type { Side } from '@shared/core/side';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { namedChoices } from '../../../ui/choices';
import RemovableSection from './RemovableSection.vue';
import TextField from '../../../ui/TextField.vue';
import OutcomeFields from './OutcomeFields.vue';
import EffectFields from './EffectFields.vue';
import { RISKS } from './chances';
const { event } = defineProps<{ event: CampaignEvent; sides: readonly Side[] }>();
const emit = defineEmits<{ change: [fields: Partial<CampaignEvent>] }>();

const MOST_CHOICES = 4;

const choices = computed(() => event.choices ?? []);

function setChoice(index: number, fields: Partial<EventChoice>): void {
  emit('change', { choices: choices.value.map((old, at) => (at === index ? { ...old, ...fields } : old)) });
}
</script>

<template>
  <TextField label="Title" :value="event.title" @change="emit('change', { title: $event })" />
  <TextField
    label="Text"
    :value="event.text"
    :rows="2"
    :longest="LONGEST_PROSE"
    @change="emit('change', { text: $event })"
  />
  <ChoiceField
    label="Befalls"
    blank="Whoever is drawn"
    :value="event.side"
    :choices="namedChoices(sides)"
    @change="emit('change', { side: $event })"
    @clear="emit('change', { side: undefined })"
  />
  <EffectFields :effect="event.effect" @change="emit('change', { effect: $event })" />
  <RemovableSection
    v-for="(option, index) in choices"
    :key="index"
    class="whole"
    :name="option.label"
    @remove="emit('change', { choices: choices.toSpliced(index, 1) })"
  >
    <template #head>
      <TextField
        class="grow"
        :label="`Choice ${index + 1}`"
        :value="option.label"
        @change="setChoice(index, { label: $event })"
      />
    </template>
    <OutcomeFields label="What comes of it" :outcome="option" @change="setChoice(index, $event)" />
    <ChoiceField
      label="It goes wrong"
      blank="Never"
      :value="option.risk?.on"
      :choices="RISKS"
      @change="setChoice(index, { risk: { text: '', effects: [], ...option.risk, on: $event } })"
      @clear="setChoice(index, { risk: undefined })"
    />
    <OutcomeFields
      v-if="option.risk"
      label="What happens instead"
      :outcome="option.risk"
      @change="setChoice(index, { risk: option.risk && { ...option.risk, ...$event } })"
    />
  </RemovableSection>
  <div v-if="choices.length < MOST_CHOICES" class="whole">
    <AppButton small :icon="Plus" @click="emit('change', { choices: [...choices, choice('Let it be', '')] })"
      >Add a choice</AppButton
    >
  </div>
</template>
