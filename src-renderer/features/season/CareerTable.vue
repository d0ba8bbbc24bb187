<script setup lang="ts">
import { ChevronDown, ChevronRight, Crown } from '@lucide/vue';
import { ref } from 'vue';
import { counted, ordinal } from '@shared/core/words';
import type { Career } from '@shared/season/hall-of-fame';
import { denarii, inDenarii } from '@shared/season/standings';
import SideBadge from '../../ui/SideBadge.vue';

defineProps<{ noun: string; careers: readonly Career[] }>();

const COUNTS = ['titles', 'wins', 'podiums', 'starts', 'wrecks'] as const;

const opened = ref<string | null>(null);
</script>

<template>
  <section class="card careers">
    <table class="table">
      <thead>
        <tr>
          <th>{{ noun }}</th>
          <th v-for="count in [...COUNTS, 'seasons', 'denarii']" :key="count" class="number">{{ count }}</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="career in careers" :key="career.key">
          <tr>
            <th scope="row">
              <button
                type="button"
                class="row"
                :aria-expanded="opened === career.key"
                @click="opened = opened === career.key ? null : career.key"
              >
                <component :is="opened === career.key ? ChevronDown : ChevronRight" :size="16" class="soft" />
                <SideBadge :side="career.livery" :size="24" /><strong>{{ career.name }}</strong>
              </button>
            </th>
            <td v-for="count in COUNTS" :key="count" class="number">{{ career[count] }}</td>
            <td class="number">{{ career.seasons.length }}</td>
            <td class="number">{{ denarii(career.points) }}</td>
          </tr>
          <tr v-if="opened === career.key">
            <td :colspan="COUNTS.length + 3">
              <ol class="seasons stack gap-4">
                <li v-for="season in career.seasons" :key="season.id">
                  <RouterLink :to="`/season/${season.id}`" class="link">{{ season.name }}</RouterLink>
                  <span v-if="season.finished && season.rank === 1" class="chip gold"
                    ><Crown :size="12" />Champion</span
                  >
                  <span v-else class="chip"
                    >{{ ordinal(season.rank) }}{{ season.finished ? '' : ' so far' }}</span
                  >
                  <span class="soft">
                    {{ inDenarii(season.points) }}, {{ counted(season.wins, 'win')
                    }}{{ season.team === career.name ? '' : `, for ${season.team}` }}
                  </span>
                </li>
              </ol>
            </td>
          </tr>
        </template>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.careers {
  padding-block: 6px;
}
.seasons {
  padding-left: 56px;
}
.seasons li {
  display: flex;
  align-items: center;
  gap: 10px;
}
</style>
