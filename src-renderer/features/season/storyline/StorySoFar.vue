<script setup lang="ts">
import type { Chapter } from '@shared/season/storyline/story-so-far';
import SideBadge from '../../../ui/SideBadge.vue';
import { useSeason } from '../season-store';

defineProps<{ chapters: readonly Chapter[] }>();

const store = useSeason();
const sideOf = (team: string): { colour: string; emblem: string } | undefined =>
  store.season.teams.find(({ id }) => id === team);
</script>

<template>
  <section class="card flex-column gap-8 story" aria-label="The story so far">
    <h2>The story so far</h2>
    <div class="grow frame">
      <div class="fills-parent scrolls stack gap-8" tabindex="0" role="group" aria-label="Latest first">
        <div
          v-for="{ race, title, before, during } in chapters.toReversed()"
          :key="String(race)"
          class="stack gap-2"
        >
          <h3 class="eyebrow">{{ title }}</h3>
          <p
            v-for="({ team, text, about }, at) in [...during, ...before]"
            :key="at"
            class="row align-top"
            :class="about"
          >
            <SideBadge v-if="sideOf(team)" :side="sideOf(team)!" :size="18" /><span>{{ text }}</span>
          </p>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.story {
  min-height: 280px;
  overflow-wrap: anywhere;
}
.frame {
  position: relative;
}
.frame .scrolls {
  position: absolute;
  padding-right: 6px;
}
h3 {
  font-family: inherit;
}
.result {
  font-weight: 600;
}
.wreck {
  color: var(--bad);
}
</style>
