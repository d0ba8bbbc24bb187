<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { useElementSize } from '@vueuse/core';
import type { Chances } from '@shared/players/win-chances';
import { seasonRules } from '@shared/season/rulebook';
import type { Contender } from '@shared/season/running/title';
import { scoresheetOf } from '@shared/season/scoresheet';
import { currentRound, isRun, type Season } from '@shared/season/season';
import { driverFor, stableAt } from '@shared/season/stable/condition';
import { denarii, pointsHeading, scoringInWords } from '@shared/season/standings';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';
import HoverTip from '../../ui/HoverTip.vue';
import SideBadge from '../../ui/SideBadge.vue';
import AdjustmentMark from './AdjustmentMark.vue';
import DriverTag from './DriverTag.vue';
import PlaceMark from './PlaceMark.vue';
import { useRaceActions } from './race-actions';
import TitleChance from './TitleChance.vue';

/** `stale` is set while the chances are being sampled. With `editable`, a race's heading opens its result. */
const props = defineProps<{
  season: Season;
  table: readonly Contender[];
  chances?: Chances | null;
  stale?: boolean;
  editable?: boolean;
}>();

const RACE_WIDTH = 32;
/** The rank, the denarii and the title. */
const FIXED_COLUMNS_WIDTH = 215;

const races = useRaceActions();
const { width } = useElementSize(useTemplateRef('root'));
const pagesMoved = ref(0);
const book = { rulebook: seasonRules };

/** A guess at the room that the longest name needs with its badge and chip. A very long one is clipped. */
const teamWidth = computed(() => {
  const letter = props.table.length > 8 ? 7.5 : 9.5;
  const widths = props.table.map(({ team }) => {
    const adjusted = props.season.adjustments.some((it) => it.team === team.id);
    const chips = Number(team.left || team.player === 'human') + Number(adjusted);
    return 54 + team.name.length * letter + chips * 48;
  });
  return Math.min(240, Math.max(0, ...widths));
});
const fits = computed(() =>
  Math.max(3, Math.floor((width.value - FIXED_COLUMNS_WIDTH - teamWidth.value) / RACE_WIDTH)),
);
const lastStart = computed(() => Math.max(0, props.season.races.length - fits.value));
/** The grid opens on the latest races run. */
const start = computed(() => {
  const latest = Math.min(lastStart.value, Math.max(0, currentRound(props.season) + 1 - fits.value));
  return Math.max(0, Math.min(lastStart.value, latest + pagesMoved.value * fits.value));
});
const sheet = computed(() => scoresheetOf(props.season));
const columns = computed(() =>
  props.season.races.slice(start.value, start.value + fits.value).map((race, index) => ({
    race,
    number: start.value + index + 1,
    scores: sheet.value.get(race.id),
  })),
);
const drivers = computed(() => {
  if (!props.season.stable || props.table.length > 8) return new Map<string, undefined>();
  const stable = stableAt(props.season);
  return new Map(props.table.map(({ team }) => [team.id, driverFor(stable, team.id)]));
});
const begun = computed(() => props.season.races.some(isRun) || props.season.adjustments.length > 0);
const over = computed(() => props.season.races.every(isRun));
</script>

<template>
  <div ref="root">
    <div v-if="lastStart > 0 || scoringInWords(season)" class="row pager small soft">
      <span class="grow">{{ scoringInWords(season) }}</span>
      <template v-if="lastStart > 0">
        <IconButton :icon="ChevronLeft" label="Earlier races" :disabled="start === 0" @click="pagesMoved--" />
        Races {{ start + 1 }} to {{ start + columns.length }} of {{ season.races.length }}
        <IconButton
          :icon="ChevronRight"
          label="Later races"
          :disabled="start === lastStart"
          @click="pagesMoved++"
        />
      </template>
    </div>
    <table class="table">
      <thead>
        <tr>
          <th colspan="2">Team</th>
          <th class="number">
            <RuleTerm :rules="book" :rule="season.lowPoint ? 'low-point' : 'purse'">{{
              pointsHeading(season)
            }}</RuleTerm>
          </th>
          <th v-for="{ race, number } in columns" :key="race.id" class="race">
            <HoverTip
              :text="
                editable
                  ? `${race.name}. Click to ${isRun(race) ? 'correct' : 'type in'} the result.`
                  : race.name
              "
            >
              <button
                v-if="editable"
                class="hoverable"
                type="button"
                :aria-label="`Result of ${race.name}`"
                @click="races.show('result', race)"
              >
                {{ number }}
              </button>
              <span v-else>{{ number }}</span>
            </HoverTip>
          </th>
          <th class="number title"><RuleTerm :rules="book" rule="title">Title</RuleTerm></th>
        </tr>
      </thead>
      <tbody :class="{ many: table.length > 8 }">
        <tr v-for="row in table" :key="row.team.id" :class="{ leader: begun && row.rank === 1 }">
          <td class="rank">{{ begun ? row.rank : '' }}</td>
          <th scope="row" class="team">
            <span class="row">
              <SideBadge :side="row.team" :size="table.length > 8 ? 22 : 30" />
              <RouterLink
                v-if="editable && season.official && row.starts > 0"
                :to="`/career/team/${row.team.career}`"
                class="clip name"
                :title="`The career of ${row.team.name}`"
                >{{ row.team.name }}</RouterLink
              >
              <span v-else class="clip name" :title="row.team.name">{{ row.team.name }}</span>
              <span v-if="row.team.left" class="chip">left</span>
              <span v-else-if="row.team.player === 'human'" class="chip">you</span>
              <AdjustmentMark :season :team="row.team.id" />
              <DriverTag
                v-if="drivers.get(row.team.id)"
                :season
                :driver="drivers.get(row.team.id)!"
                named
                :linked="editable"
              />
              <span v-else-if="drivers.size > 0" class="soft small clip hand">A stable hand</span>
            </span>
          </th>
          <td class="number points">
            <HoverTip :text="row.tieBreak">
              <span :class="{ term: row.tieBreak }" :tabindex="row.tieBreak ? 0 : undefined">{{
                denarii(row.points)
              }}</span>
            </HoverTip>
          </td>
          <td v-for="{ race, scores } in columns" :key="race.id" class="race">
            <PlaceMark
              :result="scores?.get(row.team.id)?.result"
              :points="scores?.get(row.team.id)?.points"
              :dropped="scores?.get(row.team.id)?.dropped"
              :low-point="season.lowPoint"
              :to-come="!isRun(race)"
            />
          </td>
          <td class="number title">
            <TitleChance :contender="row" :over :chances :stale />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.table .rank {
  width: 30px;
  padding-right: 0;
  color: var(--ink-soft);
  font-size: 16px;
  font-weight: 650;
  text-align: center;
}
.table .team {
  width: 100%;
  max-width: 0;
}
.hand {
  flex-shrink: 1000;
  font-weight: 400;
}
.name {
  font-size: 16px;
  font-weight: 650;
}
a.name:hover {
  text-decoration: underline;
}
.table .points {
  padding-right: 20px;
  font-size: 19px;
  font-weight: 700;
}
.table thead .number:not(.title) {
  padding-right: 20px;
}
.table .race {
  padding-inline: 2px;
  text-align: center;
}
.race button {
  width: 28px;
  line-height: 22px;
}
.table .title {
  min-width: 100px;
  white-space: nowrap;
}

.leader {
  background: color-mix(in srgb, var(--gold-wash) 45%, transparent);
}
.many :is(th, td) {
  padding-block: 2px;
}
.many .name,
.table .many .points,
.table .many .rank {
  font-size: 14px;
}
.pager {
  min-height: 28px;
  padding-left: 10px;
}
</style>
