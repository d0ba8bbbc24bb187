<script setup lang="ts">
import { computed } from 'vue';
import type { Incident } from '@shared/season/event-cards';
import { teamOf, type CalendarRace } from '@shared/season/season';
import { treasuryOf } from '@shared/season/stable/condition';
import { denarii } from '@shared/season/standings';
import { canAfford, choiceInWords } from '@shared/season/storyline/incidents';
import SideBadge from '../../../ui/SideBadge.vue';
import { useSeason } from '../season-store';

const { race, incident } = defineProps<{ race: CalendarRace; incident: Incident }>();

const store = useSeason();
const team = computed(() => teamOf(store.season, incident.team));
const rival = computed(() => store.season.teams.find(({ id }) => id === incident.rival)?.name ?? 'The rival');
</script>

<template>
  <section class="card stack gap-6 event" aria-label="A choice to make">
    <div class="row">
      <SideBadge :side="team" :size="22" />
      <h2 class="grow">{{ incident.card.title }}</h2>
      <span class="chip gold">{{ denarii(treasuryOf(store.season, team.id)) }} to spend</span>
    </div>
    <p>{{ incident.card.text }}</p>
    <button
      v-for="(choice, at) in incident.card.choices"
      :key="at"
      type="button"
      class="choice stack"
      data-once
      :disabled="!canAfford(store.season, incident, at)"
      @click="store.change({ type: 'answerEvent', race: race.id, team: team.id, choice: at })"
    >
      <strong>{{ choice.label }}</strong>
      <span class="soft small">
        {{ choiceInWords(choice, rival)
        }}{{ canAfford(store.season, incident, at) ? '' : ' You cannot afford it.' }}
      </span>
    </button>
    <p class="soft small">
      Ratings change for the next race only. If you race without choosing, you take the last.
    </p>
  </section>
</template>

<style scoped>
.event {
  padding-block: 12px;
  border-color: var(--gold-bright);
  background: linear-gradient(var(--gold-wash), var(--surface) 70%);
  overflow-wrap: anywhere;
}
.choice {
  gap: 0;
  padding: 4px 12px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
  text-align: left;
}
.choice:hover:enabled {
  border-color: var(--gold-bright);
  background: var(--gold-wash);
}
.choice:disabled {
  border-style: dashed;
  background: none;
  color: var(--ink-soft);
}
</style>
