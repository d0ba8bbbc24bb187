<script setup lang="ts">
import { Plus } from '@lucide/vue';
import type { MapEvent, WarMap } from '@shared/campaign/template/map';
import ChoiceField from '../../../ui/ChoiceField.vue';
import TextField from '../../../ui/TextField.vue';
import { LONGEST_PROSE, sideChoices } from './choices';
import EffectFields from './EffectFields.vue';
import { usePlanEditor } from './plan-editor';
import RemovableSection from './RemovableSection.vue';

const { plan, amend } = usePlanEditor<WarMap>();

function set(index: number, fields: Partial<MapEvent>): void {
  amend(({ events }) => Object.assign(events[index] ?? {}, fields));
}

function add(): void {
  const text = 'Merchants brought gold to {side}.';
  amend(({ events }) => events.unshift({ title: 'A new event', text, effect: { kind: 'gold', amount: 5 } }));
}
</script>

<template>
  <div class="stack">
    <p class="soft small">
      One is drawn each turn after the first. In its text, {side}, {force} and {hero} stand for whom it
      befalls.
    </p>
    <AppButton :icon="Plus" @click="add">Add an event</AppButton>
    <RemovableSection
      v-for="(event, index) in plan.events"
      :key="index"
      :name="event.title"
      @remove="amend(({ events }) => events.splice(index, 1))"
    >
      <template #head>
        <TextField class="grow" label="Title" :value="event.title" @change="set(index, { title: $event })" />
      </template>
      <TextField
        label="Text"
        :value="event.text"
        :rows="2"
        :longest="LONGEST_PROSE"
        @change="set(index, { text: $event })"
      />
      <ChoiceField
        label="Befalls"
        blank="Either side"
        :value="event.side"
        :choices="sideChoices(plan)"
        @change="set(index, { side: $event })"
        @clear="set(index, { side: undefined })"
      />
      <EffectFields :effect="event.effect" @change="set(index, { effect: $event })" />
    </RemovableSection>
  </div>
</template>
