<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import type { SeasonChange } from '@shared/season/running/changes';
import { hasRaced } from '@shared/season/running/teams';
import type { Team } from '@shared/season/season';
import { useConfirmation } from '../../client/confirmation';
import { useSettings } from '../../client/settings';
import LiveryPicker from '../../ui/LiveryPicker.vue';
import NameField from '../../ui/NameField.vue';
import PlayerSelect from '../../ui/PlayerSelect.vue';
import AdjustmentsCard from './AdjustmentsCard.vue';
import { useSeason } from './season-store';

const store = useSeason();
const settings = useSettings();
const { confirm } = useConfirmation();
const newcomer = ref('');
const hasFactions = ref(store.season.teams.some(({ faction }) => faction));

function edit({ id }: Team, changes: (SeasonChange & { type: 'editTeam' })['changes']): Promise<void> {
  return store.change({ type: 'editTeam', team: id, changes });
}

async function strikeOut({ id, name }: Team): Promise<void> {
  const text = 'It has not raced, so only its stable and any bonuses go with it.';
  if (await confirm({ title: `Strike out ${name}?`, text, verb: 'Strike out' }))
    await store.change({ type: 'removeTeam', team: id });
}

async function add(): Promise<void> {
  await store.change({ type: 'addTeam', team: { name: newcomer.value, player: settings.current.opponent } });
  newcomer.value = '';
}
</script>

<template>
  <div class="columns">
    <section class="card stack gap-8" aria-label="Teams">
      <div class="row">
        <h2 class="grow">Teams</h2>
        <AppButton
          v-if="!hasFactions"
          small
          title="Rank clubs or constructors beside the teams"
          @click="hasFactions = true"
          >Give them factions</AppButton
        >
      </div>
      <div v-for="team in store.season.teams" :key="team.id" class="row">
        <LiveryPicker :side="team" @change="edit(team, $event)" />
        <NameField class="grow" :name="team.name" :rename="(name) => edit(team, { name })" />
        <input
          v-if="hasFactions"
          class="faction"
          :value="team.faction"
          placeholder="No faction"
          :aria-label="`Faction of ${team.name}`"
          @change="edit(team, { faction: ($event.target as HTMLInputElement).value })"
        />
        <PlayerSelect :side="team.name" :player="team.player" @change="edit(team, { player: $event })" />
        <AppButton
          small
          class="leave"
          :aria-label="`${team.name} ${team.left ? 'rejoins' : 'leaves'}`"
          @click="edit(team, { left: !team.left })"
        >
          {{ team.left ? 'Rejoin' : 'Leave' }}
        </AppButton>
        <IconButton
          :icon="Trash2"
          :label="`Strike out ${team.name}`"
          :disabled="hasRaced(store.season, team.id)"
          @click="strikeOut(team)"
        />
      </div>
      <form class="row joining" @submit.prevent="add">
        <input
          v-model="newcomer"
          class="grow"
          placeholder="A new team’s name"
          aria-label="A new team’s name"
        />
        <AppButton type="submit" :icon="Plus" :disabled="!newcomer.trim()">Join the season</AppButton>
      </form>
      <p class="soft small">
        A team that leaves keeps its denarii. To have one miss a single race, edit that race in the calendar.
      </p>
    </section>
    <AdjustmentsCard />
  </div>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
}
.faction {
  width: 110px;
}
.leave {
  width: 66px;
}
.joining {
  margin-top: 4px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
