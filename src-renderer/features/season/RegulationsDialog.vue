<script setup lang="ts">
import { ref } from 'vue';
import type { RaceSpan } from '@shared/season/calendar';
import { readPurse } from '@shared/season/purse';
import ModalDialog from '../../ui/ModalDialog.vue';
import { changesOf, draftOf } from './regulations';
import ScoringFields from './ScoringFields.vue';
import { useSeason } from './season-store';
import StartFields from './StartFields.vue';

const SPANS: Record<RaceSpan, string> = {
  all: 'Every race',
  run: 'Races already run',
  'to-come': 'Races to come',
};

const store = useSeason();
const draft = ref(draftOf(store.season));
const purse = ref('');
const span = ref<RaceSpan>('all');
const typed = { draft, purse, span };
const purses = new Set(store.season.races.map((race) => race.purse.join(', ')));

function save(): Promise<void> {
  return store.change({
    type: 'regulate',
    ...changesOf(draft.value),
    purse: purse.value.trim() ? { prizes: readPurse(purse.value), races: span.value } : undefined,
  });
}
</script>

<template>
  <ModalDialog :typed title="Scoring and starts" :width="560" :submit="save">
    <ScoringFields v-model="draft" />
    <div v-if="!draft.lowPoint || store.season.stable" class="row">
      <label class="field grow">
        <span>A new purse, from first place down</span>
        <input
          v-model="purse"
          :placeholder="purses.size === 1 ? [...purses].join() : 'Each race keeps its own'"
        />
      </label>
      <label class="field">
        <span>For</span>
        <select v-model="span">
          <option v-for="(name, value) in SPANS" :key="value" :value>{{ name }}</option>
        </select>
      </label>
    </div>
    <p class="soft small">The standings are worked out again at once. No result changes.</p>
    <StartFields
      v-model="draft"
      :game="store.rules"
      :teams="store.season.teams.filter(({ left }) => !left).length"
    />
  </ModalDialog>
</template>
