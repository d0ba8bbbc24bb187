<script setup lang="ts">
import { computed } from 'vue';
import { factionStandings } from '@shared/season/factions';
import type { Season } from '@shared/season/season';
import { denarii } from '@shared/season/standings';

const { season } = defineProps<{ season: Season }>();
const factions = computed(() => factionStandings(season));
</script>

<template>
  <section v-if="factions.length > 0" class="card" aria-label="Factions">
    <table class="table">
      <thead>
        <tr>
          <th colspan="2">Faction</th>
          <th class="number">Denarii</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ rank, faction, points } in factions" :key="faction">
          <td class="rank soft">{{ rank }}</td>
          <th scope="row">{{ faction }}</th>
          <td class="number">{{ denarii(points) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.card {
  padding: 6px 12px;
}
.table .rank {
  width: 30px;
  text-align: center;
}
</style>
