<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { counted, ordinal } from '@shared/core/words';
import type { CareerPage } from '@shared/season/career-page';
import type { CareerKind } from '@shared/season/hall-of-fame';
import { seasonRules } from '@shared/season/rulebook';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { SERIES_COLOURS } from '../workshop/chart';
import SeriesChart from '../workshop/SeriesChart.vue';
import HeadToHeadTable from './HeadToHeadTable.vue';
import PlaceMark from './PlaceMark.vue';

const { page } = defineProps<{ page: CareerPage; kind: CareerKind }>();

const COUNTS = ['titles', 'wins', 'podiums', 'starts', 'wrecks'] as const;
const MARKS_SHOWN = 44;

const { career, rating, races, rivals } = page;
const bySeason = Map.groupBy(races, ({ season }) => season);
const series = [
  {
    label: 'Rating',
    colour: SERIES_COLOURS[0] ?? '',
    points: races.map((race, at) => ({ x: at + 1, y: race.rating })),
  },
];
</script>

<template>
  <header class="card row gap-20">
    <SideBadge :side="career.livery" :size="64" />
    <div class="grow">
      <h1 class="clip">{{ career.name }}</h1>
      <p class="soft">
        {{ counted(career.seasons.length, 'season')
        }}{{ kind === 'driver' ? `, lately for ${career.livery.name}` : '' }}
      </p>
    </div>
    <dl class="row gap-20 align-top centred">
      <div v-if="rating">
        <dt class="eyebrow"><RuleTerm :rules="{ rulebook: seasonRules }" rule="ratings">Rating</RuleTerm></dt>
        <dd class="figure large">{{ rating.now }}</dd>
        <dd class="soft small">{{ ordinal(rating.rank) }} of {{ rating.of }}</dd>
      </div>
      <div v-for="count in COUNTS" :key="count">
        <dt class="eyebrow">{{ count }}</dt>
        <dd class="figure large">{{ career[count] }}</dd>
      </div>
    </dl>
  </header>
  <div class="columns">
    <div class="stack">
      <section v-if="races.length > 1" class="card stack compact">
        <h2>Rating, race by race</h2>
        <SeriesChart label="The rating after each start" :series across="Starts" :height="190" close-up />
      </section>
      <section class="card stack" aria-label="Seasons">
        <h2>Seasons</h2>
        <div v-for="season in career.seasons.toReversed()" :key="season.id" class="stack gap-4">
          <div class="row">
            <RouterLink :to="`/season/${season.id}`" class="link">{{ season.name }}</RouterLink>
            <span v-if="season.finished && season.rank === 1" class="chip gold"
              ><Crown :size="12" />Champion</span
            >
            <span v-else class="chip">{{ ordinal(season.rank) }}{{ season.finished ? '' : ' so far' }}</span>
            <span class="soft">
              {{ season.score }}, {{ counted(season.wins, 'win')
              }}{{ season.team === career.name ? '' : `, for ${season.team}` }}
            </span>
          </div>
          <div class="row wrap gap-4">
            <PlaceMark
              v-for="(result, at) in bySeason.get(season.id)?.slice(-MARKS_SHOWN)"
              :key="at"
              :result
              :title="result.race"
            />
          </div>
        </div>
      </section>
    </div>
    <HeadToHeadTable v-if="rivals.length > 0" :rivals :kind />
  </div>
</template>

<style scoped>
.columns {
  --aside: 420px;
}
dl,
dd {
  margin: 0;
}
.large {
  font-size: 26px;
  font-weight: 700;
  line-height: 1.2;
}
</style>
