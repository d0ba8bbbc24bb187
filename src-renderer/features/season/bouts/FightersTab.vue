<script setup lang="ts">
import { computed } from 'vue';
import { careerOf } from '@shared/season/bouts/careers';
import { levelsThatDiffer } from '@shared/kit/arena/fighters';
import { useCatalog } from '../../../client/catalog';
import FighterRow from '../../../table/arena/FighterRow.vue';
import LiveryPicker from '../../../ui/LiveryPicker.vue';
import PlayerSelect from '../../../ui/PlayerSelect.vue';
import AdjustmentsCard from '../AdjustmentsCard.vue';
import { useSeason } from '../season-store';

const catalog = useCatalog();
const store = useSeason();
const rows = computed(() =>
  store.season.teams.map((team) => ({ team, dead: careerOf(store.season, team).dead })),
);
</script>

<template>
  <div class="columns">
    <section class="card stack" aria-label="Fighters">
      <FighterRow
        v-for="{ team, dead } in rows"
        :key="team.id"
        :game="catalog.arenaGame(store.rules.id)"
        :fighter="{ name: team.name, profile: team.fighter?.profile ?? {} }"
        :colour="team.colour"
        :options="store.season.races.at(-1)?.options ?? {}"
        :fallen="dead"
        :keep="(fighter) => store.change({ type: 'editFighter', team: team.id, ...fighter })"
      >
        <LiveryPicker
          :side="team"
          @change="store.change({ type: 'editTeam', team: team.id, changes: $event })"
        />
        <PlayerSelect
          :offered="levelsThatDiffer(store.rules, store.season.races.at(-1)?.options)"
          :side="team.name"
          :player="team.player"
          @change="store.change({ type: 'editTeam', team: team.id, changes: { player: $event } })"
        />
        <AppButton
          small
          class="leave"
          :disabled="dead"
          :aria-label="`${team.name} ${team.left ? 'comes back' : 'withdraws'}`"
          @click="store.change({ type: 'editTeam', team: team.id, changes: { left: !team.left } })"
        >
          {{ dead ? 'Dead' : team.left ? 'Come back' : 'Withdraw' }}
        </AppButton>
      </FighterRow>
    </section>
    <AdjustmentsCard />
  </div>
</template>

<style scoped>
.columns {
  --aside: 440px;
}
.leave {
  width: 96px;
}
</style>
