<script setup lang="ts">
import { computed } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import type { Chances } from '@shared/players/win-chances';
import { careerOf, boutRules } from '@shared/season/bouts/careers';
import { conditionOf } from '@shared/season/bouts/words';
import { isRun } from '@shared/season/season';
import { denarii } from '@shared/season/standings';
import RuleTerm from '../../../table/rulebook/RuleTerm.vue';
import AdjustmentMark from '../AdjustmentMark.vue';
import { useSeason } from '../season-store';
import TitleChance from '../TitleChance.vue';
import TeamPortrait from './TeamPortrait.vue';

defineProps<{ chances: Chances | null }>();

const TONES = { Dead: 'bad', Withdrawn: '', Wounded: 'gold', Fit: 'good' };
const book = { rulebook: boutRules };

const store = useSeason();
const begun = computed(() => store.season.races.some(isRun));
const rows = computed(() =>
  store.table.map((row) => ({
    ...row,
    ...careerOf(store.season, row.team),
    condition: conditionOf(store.season, row.team),
  })),
);
</script>

<template>
  <table class="table compact">
    <thead>
      <tr>
        <th colspan="2">Fighter</th>
        <th><RuleTerm :rules="book" rule="carried">State</RuleTerm></th>
        <th v-for="heading in ['Won', 'Drawn', 'Lost']" :key="heading" class="number">{{ heading }}</th>
        <th class="number"><RuleTerm :rules="book" rule="fame">Fame</RuleTerm></th>
        <th class="number"><RuleTerm :rules="book" rule="games">Denarii</RuleTerm></th>
        <th class="number">Title</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.team.id">
        <td class="soft">{{ begun ? row.rank : '' }}</td>
        <th scope="row" class="name">
          <span class="row">
            <TeamPortrait :team="row.team" :size="34" /><strong class="clip">{{ row.team.name }}</strong>
            <span v-if="row.team.player === HUMAN" class="chip">you</span>
            <AdjustmentMark :season="store.season" :team="row.team.id" />
          </span>
        </th>
        <td>
          <span class="chip" :class="TONES[row.condition]">{{ row.condition }}</span>
        </td>
        <td v-for="(count, at) in [row.won, row.drawn, row.lost, row.fame]" :key="at" class="number">
          {{ count }}
        </td>
        <td class="number">
          <strong>{{ denarii(row.points) }}</strong>
        </td>
        <td class="number title">
          <TitleChance :contender="row" :over="!store.next" :chances />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.name {
  width: 34%;
  max-width: 0;
}
.title {
  width: 110px;
  white-space: nowrap;
}
</style>
