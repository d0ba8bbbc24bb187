<script setup lang="ts">
import { computed, ref } from 'vue';
import { listed } from '@shared/core/words';
import { notesOn } from '@shared/season/running/title';
import SideBadge from '../../ui/SideBadge.vue';
import { useSeason } from './season-store';

const FIRST_SHOWN = 6;

const store = useSeason();
const all = ref(false);

const notes = computed(() => {
  const clinched = store.next ? store.table.filter(({ title }) => title === 'clinched') : [];
  return [
    ...clinched.map(({ team }) => ({ team, text: 'Has clinched the title: nobody can catch up now.' })),
    ...notesOn(store.table),
  ];
});
const out = computed(() =>
  store.next ? store.table.filter(({ title }) => title === 'out').map(({ team }) => team.name) : [],
);
</script>

<template>
  <section v-if="notes.length > 0" class="card stack compact" aria-label="The title race">
    <h2>{{ store.next ? 'The title race' : 'Tie-breaks' }}</h2>
    <p v-for="{ team, text } in all ? notes : notes.slice(0, FIRST_SHOWN)" :key="team.id + text" class="row">
      <SideBadge :side="team" :size="20" /><span
        ><strong>{{ team.name }}.</strong> {{ text }}</span
      >
    </p>
    <button v-if="!all && notes.length > FIRST_SHOWN" type="button" class="link" @click="all = true">
      Show the other {{ notes.length - FIRST_SHOWN }}
    </button>
    <p v-if="out.length > 0" class="soft">
      {{ out.length > FIRST_SHOWN ? `${out.length} teams` : listed(out) }} can no longer take the title.
    </p>
  </section>
</template>

<style scoped>
p.row {
  align-items: start;
}
</style>
