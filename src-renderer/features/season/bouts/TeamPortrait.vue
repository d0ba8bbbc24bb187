<script setup lang="ts">
import { computed } from 'vue';
import { careerOf } from '@shared/season/bouts/careers';
import type { Team } from '@shared/season/season';
import { useCatalog } from '../../../client/catalog';
import FighterPortrait from '../../../table/arena/FighterPortrait.vue';
import { describeFighter } from '../../../table/arena/own-fighters';
import { useSeason } from '../season-store';

const { team } = defineProps<{ team: Team; size: number }>();
const catalog = useCatalog();
const store = useSeason();
const look = computed(
  () =>
    describeFighter(
      catalog.arenaGame(store.rules.id),
      team.fighter?.profile ?? {},
      store.season.races.at(-1)?.options ?? {},
    ).look,
);
</script>

<template>
  <FighterPortrait :look :colour="team.colour" :size :fallen="careerOf(store.season, team).dead" />
</template>
