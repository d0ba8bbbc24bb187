<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { choice, dilemma, gold, type CampaignEvent } from '@shared/campaign/template/events';
import type { Side } from '@shared/core/side';
import { counted } from '@shared/core/words';
import RemovableSection from './RemovableSection.vue';
import EventFields from './EventFields.vue';
/** A table of events, of which one at a time is open to be changed. */
const { events, standard } = defineProps<{
  standard: readonly CampaignEvent[];
  events: readonly CampaignEvent[];
  sides: readonly Side[];
}>();
const emit = defineEmits<{ change: [events: CampaignEvent[]] }>();

const open = ref<number | null>(null);
const missing = computed(() =>
  standard.filter(({ title }) => !events.some((event) => event.title === title)),
);

function add(): void {
  const event = dilemma(
    'A new event',
    'Merchants came to {side} with an offer.',
    choice('Accept it', 'They paid well.', gold(3)),
    choice('Refuse it', ''),
  );
  emit('change', [event, ...events]);
  open.value = 0;
}

function remove(index: number): void {
  emit('change', events.toSpliced(index, 1));
  open.value = null;
}
</script>

<template>
  <div class="stack gap-8">
    <p class="soft small">
      In the texts, {side}, {force} and {hero} stand for those whom an event befalls. One with choices is a
      dilemma.
    </p>
    <div class="row wrap">
      <AppButton :icon="Plus" @click="add">Add an event</AppButton>
      <AppButton v-if="missing.length > 0" @click="emit('change', [...events, ...missing])"
        >Add the standard dilemmas</AppButton
      >
    </div>
    <RemovableSection
      v-for="(event, index) in events"
      :key="index"
      :name="event.title"
      @remove="remove(index)"
    >
      <template #head>
        <button
          type="button"
          class="link grow title"
          :aria-expanded="open === index"
          @click="open = open === index ? null : index"
        >
          {{ event.title }}
        </button>
        <span v-if="event.choices?.length" class="soft small count">{{
          counted(event.choices.length, 'choice')
        }}</span>
      </template>
      <EventFields
        v-if="open === index"
        :event
        :sides
        @change="emit('change', events.with(index, { ...event, ...$event }))"
      />
    </RemovableSection>
  </div>
</template>

<style scoped>
.title,
.count {
  align-self: center;
  text-align: left;
}
</style>
