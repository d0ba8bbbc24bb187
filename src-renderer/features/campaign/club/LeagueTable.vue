<script setup lang="ts">
import { computed } from 'vue';
import { leagueOf } from '@shared/campaign/club/league';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import { pageLink } from '../pages';

const FORM = { victory: ['W', 'good'], draw: ['D', ''], defeat: ['L', 'bad'] };
const RECENT = 5;

const store = useCampaign();
const rows = computed(() => leagueOf(store.campaign));
const counters = computed(() => store.campaign.course.counters.filter(({ on }) => on === 'side'));
</script>

<template>
  <table class="table" aria-label="The league table">
    <thead>
      <tr>
        <th />
        <th>Side</th>
        <th v-for="heading in ['Played', 'Won', 'Drawn', 'Lost']" :key="heading" class="number">
          {{ heading }}
        </th>
        <th class="number"><CampaignTerm rule="league">Points</CampaignTerm></th>
        <th v-for="{ id, name } in counters" :key="id" class="number">{{ name }}</th>
        <th>Form</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ side, rank, played, victory, draw, defeat, points, form } in rows"
        :key="side.id"
        :class="{ soft: side.retired, top: rank === 1 && points > 0 }"
      >
        <td class="number rank">{{ rank }}</td>
        <th scope="row">
          <RouterLink :to="pageLink({ side: side.id })" class="row">
            <SideBadge :side :size="30" />
            <span class="names">
              <strong>{{ side.name }}</strong>
              <span class="soft small">{{
                [side.player !== side.name && side.player, side.retired && 'has left', ...side.tags]
                  .filter(Boolean)
                  .join(' · ')
              }}</span>
            </span>
          </RouterLink>
        </th>
        <td v-for="(count, column) in [played, victory, draw, defeat]" :key="column" class="number">
          {{ count }}
        </td>
        <td class="number">
          <strong>{{ points }}</strong>
        </td>
        <td v-for="{ id } in counters" :key="id" class="number">{{ side.counters[id] ?? 0 }}</td>
        <td>
          <span class="row gap-2">
            <span
              v-for="(verdict, index) in form.slice(-RECENT)"
              :key="index"
              class="chip"
              :class="FORM[verdict][1]"
              >{{ FORM[verdict][0] }}</span
            >
          </span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.rank {
  width: 28px;
  font: 700 17px var(--font-display);
}
.top {
  background: linear-gradient(90deg, var(--gold-wash), transparent 70%);
}
.names {
  display: grid;
  line-height: 1.2;
  overflow-wrap: anywhere;
}
.names strong {
  font: 600 16px var(--font-prose);
}
.chip {
  justify-content: center;
  width: 21px;
  padding-inline: 0;
}
</style>
