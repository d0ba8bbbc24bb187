<script setup lang="ts">
import { computed, ref } from 'vue';
import { factionStandings } from '@shared/season/factions';
import type { Season } from '@shared/season/season';
import { denarii, pointsHeading } from '@shared/season/standings';

const { season } = defineProps<{ season: Season }>();

const FIRST_SHOWN = 10;

const all = ref(false);
const factions = computed(() => factionStandings(season));
</script>

<template>
  <section v-if="factions.length > 0" class="card" aria-label="Factions">
    <table class="table">
      <thead>
        <tr>
          <th colspan="2">Faction</th>
          <th class="number">{{ pointsHeading(season) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ rank, faction, points } in all ? factions : factions.slice(0, FIRST_SHOWN)"
          :key="faction"
        >
          <td class="rank soft">{{ rank }}</td>
          <th scope="row">{{ faction }}</th>
          <td class="number">{{ denarii(points) }}</td>
        </tr>
      </tbody>
    </table>
    <button
      v-if="!all && factions.length > FIRST_SHOWN"
      type="button"
      class="link small more"
      @click="all = true"
    >
      Show the other {{ factions.length - FIRST_SHOWN }}
    </button>
  </section>
</template>

<style scoped>
.card {
  padding: 6px 12px;
}
.more {
  margin: 4px 10px;
}
.table :is(th, td) {
  padding-block: 4px;
}
.table .rank {
  width: 30px;
  text-align: center;
}
</style>
