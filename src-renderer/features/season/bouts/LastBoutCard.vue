<script setup lang="ts">
import { computed } from 'vue';
import { boutInWords } from '@shared/season/bouts/words';
import { isRun } from '@shared/season/season';
import { useRaceActions } from '../race-actions';
import { sourceInWords } from '../race-words';
import { useSeason } from '../season-store';

const [store, races] = [useSeason(), useRaceActions()];
const race = computed(() => store.season.races.findLast((bout) => isRun(bout) && bout.source !== 'walkover'));
</script>

<template>
  <section v-if="race" class="card stack gap-6" aria-label="Last bout">
    <div>
      <span class="eyebrow">{{ race.name }}, {{ sourceInWords(race) }}</span>
      <p>{{ boutInWords(store.season, race) }}</p>
    </div>
    <div class="row small gap-16">
      <button v-if="race.matchId !== null" type="button" class="link" @click="races.watch(race)">
        Watch the replay
      </button>
      <button type="button" class="link" @click="races.show('result', race)">Correct</button>
    </div>
  </section>
</template>
