<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { ref } from 'vue';
import { listed } from '@shared/core/words';
import { ask } from '../../client/ask';
import { useStored } from '../../client/stored';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import SideBadge from '../../ui/SideBadge.vue';
import TabRow from '../../ui/TabRow.vue';
import CareerTable from './CareerTable.vue';

const TABS = ['Champions', 'Teams', 'Drivers'] as const;

const hall = useStored(() => ask('season.hallOfFame', {}), null);
const ratings = useStored(() => ask('season.ratings', {}), null);
const tab = ref<(typeof TABS)[number]>('Champions');
/** A long history has a hundred, and the older ones are drawn only when asked for. */
const plaques = ref(15);
</script>

<template>
  <PageFrame>
    <h1>Hall of fame</h1>
    <EmptyState
      v-if="hall?.teams.length === 0"
      :icon="Trophy"
      title="The walls are bare"
      text="Champions, records and careers are carved here as your seasons go by."
    >
      <AppButton to="/new/season" primary>Start a season</AppButton>
      <AppButton to="/import">Import an old one</AppButton>
    </EmptyState>
    <TabRow v-else-if="hall" v-model="tab" label="Hall of fame" :tabs="TABS">
      <template #Champions>
        <div class="columns">
          <ol class="champions" aria-label="Champions">
            <li v-for="champion in hall.champions.slice(0, plaques)" :key="champion.id">
              <RouterLink :to="`/season/${champion.id}`" class="card plaque gap-6 centred">
                <span class="eyebrow">{{ champion.season }}</span>
                <span class="row wrap"
                  ><SideBadge v-for="team in champion.teams" :key="team.name" :side="team" :size="60"
                /></span>
                <h2>{{ listed(champion.teams.map(({ name }) => name)) }}</h2>
                <span class="small">{{ champion.score }}</span>
                <span v-if="champion.drivers.length > 0" class="soft small"
                  >Driven by {{ listed(champion.drivers) }}</span
                >
              </RouterLink>
            </li>
            <li v-if="hall.champions.length > plaques">
              <AppButton @click="plaques = Infinity">Show all {{ hall.champions.length }}</AppButton>
            </li>
            <li v-if="hall.champions.length === 0" class="soft">
              No season has been finished yet. The first champion’s plaque goes here.
            </li>
          </ol>
          <section class="card stack" aria-label="Records">
            <h2>Records</h2>
            <div v-for="record in hall.records" :key="record.title" class="row record gap-12">
              <SideBadge :side="record.holder" :size="32" />
              <span class="grow">
                <span class="eyebrow">{{ record.title }}</span>
                <strong>{{ record.figure }}</strong>
                <span class="soft small clip">{{ record.holder.name }}, {{ record.season }}</span>
              </span>
            </div>
          </section>
        </div>
      </template>
      <template #Teams><CareerTable kind="team" :careers="hall.teams" :ratings="ratings?.team" /></template>
      <template #Drivers>
        <CareerTable
          v-if="hall.drivers.length > 0"
          kind="driver"
          :careers="hall.drivers"
          :ratings="ratings?.driver"
        />
        <EmptyState
          v-else
          :icon="Trophy"
          title="No drivers yet"
          text="Drivers have names and careers in a season that is run with the stable. Those of typed and imported results are under Teams."
        />
      </template>
    </TabRow>
  </PageFrame>
</template>

<style scoped>
.champions {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(195px, 1fr));
  gap: 12px;
}
.plaque {
  display: grid;
  align-content: start;
  justify-items: center;
  height: 100%;
  border-color: var(--gold-bright);
  background: linear-gradient(var(--gold-wash), var(--surface) 75%);
  overflow-wrap: anywhere;
}
.plaque:hover {
  box-shadow: 0 0 0 2px var(--gold-bright);
}
.record .grow > * {
  display: block;
}
</style>
