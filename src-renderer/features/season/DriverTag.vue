<script setup lang="ts">
import { Flame } from '@lucide/vue';
import { computed } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import type { Member, Season } from '@shared/season/season';
import { storylineRules } from '@shared/season/storyline/rulebook';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';

/** A driver's style and his grudge. A person's driver has no style, since the person does the driving. */
const { season, driver, linked } = defineProps<{
  season: Season;
  driver: Member;
  named?: boolean;
  linked?: boolean;
}>();

const book = { rulebook: storylineRules };
const isRival = computed(() => season.teams.find(({ id }) => id === driver.team)?.player !== HUMAN);
const hasCareer = computed(() => linked && season.official && driver.experience > 0);
const enemy = computed(() => season.teams.find(({ id }) => id === driver.grudge));
</script>

<template>
  <span class="row gap-6 tag small soft">
    <RouterLink
      v-if="named && hasCareer"
      :to="`/career/driver/${driver.id}`"
      :title="`The career of ${driver.name}`"
      >{{ driver.name }}</RouterLink
    >
    <span v-else-if="named">{{ driver.name }}</span>
    <RuleTerm v-if="isRival && driver.style" :rules="book" rule="styles">{{ driver.style }}</RuleTerm>
    <span v-if="enemy" class="chip bad">
      <Flame :size="12" /><RuleTerm :rules="book" rule="grudges">after {{ enemy.name }}</RuleTerm>
    </span>
  </span>
</template>

<style scoped>
/* What does not fit goes onto a second line, which is out of sight. */
.tag {
  flex: 0 1000 auto;
  flex-wrap: wrap;
  min-width: 0;
  height: 22px;
  overflow: hidden;
  font-weight: 400;
  line-height: 22px;
  white-space: nowrap;
}
a {
  color: inherit;
  text-decoration: none;
}
a:hover {
  text-decoration: underline;
}
</style>
