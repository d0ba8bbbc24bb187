<script setup lang="ts">
import { Drama, Pencil, Plus, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { EventCard } from '@shared/season/event-cards';
import { firstPrizeOf } from '@shared/season/stable/market';
import { choiceInWords } from '@shared/season/storyline/incidents';
import { usualEvents } from '@shared/season/storyline/usual-events';
import { ask } from '../../../client/ask';
import { useNotices } from '../../../client/notices';
import { libraryChanged } from '../../../client/stored';
import EmptyState from '../../../ui/EmptyState.vue';
import { useSeason } from '../season-store';
import EventDialog from './EventDialog.vue';

const store = useSeason();
const notices = useNotices();
/** The position of the event in the dialog. One past the end is a new event. */
const editing = ref<number | null>(null);

const events = computed(() => store.season.storyline?.events ?? []);
const missing = computed(() =>
  usualEvents(firstPrizeOf(store.season)).filter(
    ({ title }) => !events.value.some((card) => card.title === title),
  ),
);

function setEvents(table: readonly EventCard[]): Promise<void> {
  return store.change({ type: 'setEvents', events: table });
}

async function remove(at: number, card: EventCard): Promise<void> {
  const id = store.stored?.item.id;
  await setEvents(events.value.toSpliced(at, 1));
  notices.offer(`“${card.title}” is off the table.`, 'Undo', async () => {
    if (id === undefined) return;
    const { item, season } = await ask('season.open', { id });
    const table = (season.storyline?.events ?? []).toSpliced(at, 0, card);
    await ask('season.change', { ...item, change: { type: 'setEvents', events: table } });
    libraryChanged();
  });
}
</script>

<template>
  <EmptyState
    v-if="!store.season.storyline"
    :icon="Drama"
    title="Nothing happens between the races"
    text="With a storyline, the teams keep stables, their drivers have ages, styles and grudges, and each race is followed by an event with a choice. The calendar and the standings stay as they are."
  >
    <AppButton primary @click="store.change({ type: 'beginStoryline' })">Give it a storyline</AppButton>
  </EmptyState>
  <div v-else class="stack">
    <div class="row">
      <p class="grow soft">
        {{
          !store.season.stable
            ? 'No events are drawn while the season is run without stables.'
            : events.length > 0
              ? 'After each race, one of these befalls you, and another a rival. The table goes on to the next season.'
              : 'The table is empty, so nothing happens between the races.'
        }}
      </p>
      <AppButton v-if="missing.length > 0" data-once @click="setEvents([...events, ...missing])"
        >Bring back the usual events</AppButton
      >
      <AppButton primary :icon="Plus" @click="editing = events.length">Write an event</AppButton>
    </div>
    <ul class="events gap-12">
      <li v-for="(card, at) in events" :key="at" class="card stack gap-4">
        <div class="row gap-2">
          <h3 class="grow clip">{{ card.title }}</h3>
          <IconButton :icon="Pencil" :label="`Edit ${card.title}`" @click="editing = at" />
          <IconButton :icon="Trash2" :label="`Remove ${card.title}`" data-once @click="remove(at, card)" />
        </div>
        <p>{{ card.text }}</p>
        <p v-for="(choice, index) in card.choices" :key="index" class="small">
          <strong>{{ choice.label }}. </strong>
          <span class="soft">{{ choiceInWords(choice, 'the rival') }}</span>
        </p>
      </li>
    </ul>
    <EventDialog
      v-if="editing !== null"
      :card="events[editing]"
      :save="(card) => setEvents(events.toSpliced(editing ?? 0, 1, card))"
      @close="editing = null"
    />
  </div>
</template>

<style scoped>
.events {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(340px, 1fr));
  overflow-wrap: anywhere;
}
</style>
