<script setup lang="ts">
import { Coins, Pencil, Plus, RefreshCw, Shield } from '@lucide/vue';
import { computed, ref } from 'vue';
import { goldOf, strengthOf } from '@shared/campaign/record/books';
import type { Unit } from '@shared/campaign/record/campaign';
import { levelOf } from '@shared/campaign/record/heroes';
import { rulesOf } from '@shared/campaign/rule-sets';
import { counted, sentenceCase } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import EmptyState from '../../../ui/EmptyState.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';
import HeroPortrait from '../HeroPortrait.vue';
import { pageLink, usePage } from '../pages';
import StrengthBar from '../StrengthBar.vue';
import AnnotationChips from './AnnotationChips.vue';
import EnlistDialog from './EnlistDialog.vue';
import HeroPage from './HeroPage.vue';
import MarkChips from './MarkChips.vue';
import { statusInWords, whereabouts } from './member-words';
import RansomButton from './RansomButton.vue';
import ReviseDialog from './ReviseDialog.vue';
import SideDialog from './SideDialog.vue';
import UnitPage from './UnitPage.vue';

const catalog = useCatalog();
const store = useCampaign();
const { page, turnTo } = usePage();
const dialog = ref<'side' | 'enlist' | 'revise' | null>(null);
const shownHero = computed(() => store.campaign.heroes.find(({ id }) => id === page.value.hero));
const shownUnit = computed(() => store.campaign.units.find(({ id }) => id === page.value.unit));
const side = computed(
  () =>
    store.campaign.sides.find(({ id }) => id === (page.value.side ?? store.viewer)) ??
    store.campaign.sides[0],
);
const heroes = computed(() => store.campaign.heroes.filter((hero) => hero.side === side.value?.id));

function groupOf(unit: Unit): string {
  if (strengthOf(store.campaign, unit.id) === 0) return 'The fallen';
  return (
    whereabouts(store.campaign, unit) ?? (store.isVeiled(unit.side) ? 'Out of sight, as last seen' : 'Units')
  );
}
const groups = computed(() => {
  const units = store.campaign.units.filter((unit) => unit.side === side.value?.id);
  return [...Map.groupBy(units, groupOf)].sort(
    ([a], [b]) => Number(a === 'The fallen') - Number(b === 'The fallen'),
  );
});
</script>

<template>
  <HeroPage v-if="shownHero" :key="shownHero.id" :hero="shownHero" />
  <UnitPage v-else-if="shownUnit" :key="shownUnit.id" :unit="shownUnit" />
  <EmptyState
    v-else-if="!side"
    :icon="Shield"
    title="No armies yet"
    text="Add the players on the League page, each with a side."
  />
  <div v-else class="stack">
    <div class="row wrap">
      <AppButton
        v-for="choice in store.campaign.sides"
        :key="choice.id"
        :quiet="choice.id !== side.id"
        :aria-pressed="choice.id === side.id"
        @click="turnTo({ side: choice.id })"
      >
        <SideBadge :side="choice" :size="20" />{{ choice.name }}
      </AppButton>
      <span class="grow" />
      <span v-if="!store.isVeiled(side.id)" class="chip gold"
        ><Coins :size="13" />{{ goldOf(store.campaign, side.id) }} {{ store.money }}</span
      >
      <AnnotationChips :holder="side" on="side" />
      <AppButton small :icon="Plus" @click="dialog = 'enlist'">Add units</AppButton>
      <AppButton
        v-if="!rulesOf(catalog, store.campaign.template)"
        small
        :icon="RefreshCw"
        @click="dialog = 'revise'"
      >
        Revise from a roster
      </AppButton>
      <AppButton small :icon="Pencil" @click="dialog = 'side'">Edit the side</AppButton>
    </div>

    <p v-if="store.viewer === null && store.isVeiled(side.id)" class="soft">
      Both players are at the screen, so this shows only what both know. Each sees all of his own army at his
      next orders.
    </p>
    <EmptyState
      v-if="heroes.length + groups.length === 0 && !store.isVeiled(side.id)"
      :icon="Shield"
      title="No roster"
      text="A side can fight without one. Add units to keep a record of each."
    />
    <div v-else class="army gap-20 align-top" :class="{ led: heroes.length > 0 }">
      <ul v-if="heroes.length > 0" class="stack heroes" aria-label="The heroes">
        <li v-for="hero in heroes" :key="hero.id" class="card member gap-12 align-top">
          <HeroPortrait :hero :size="46" />
          <div class="grow">
            <RouterLink :to="pageLink({ hero: hero.id })" class="name">{{ hero.name }}</RouterLink>
            <p class="soft small">
              Level {{ levelOf(store.tables, hero.experience) }}, {{ hero.temperament
              }}{{ side.leader === hero.id ? ', the leader' : '' }}
            </p>
            <div class="chips">
              <span v-if="statusInWords(store.campaign, hero)" class="chip bad">{{
                statusInWords(store.campaign, hero)
              }}</span>
              <MarkChips :marks="hero.marks" />
              <AnnotationChips :holder="hero" on="hero" />
              <RansomButton :hero class="above" />
            </div>
          </div>
        </li>
      </ul>
      <div class="stack">
        <section v-for="[title, units] in groups" :key="title" class="stack group" :aria-label="title">
          <span v-if="title !== 'Units'" class="eyebrow">{{ title }}</span>
          <ul class="units">
            <li v-for="unit in units" :key="unit.id" class="card member gap-12 align-top">
              <div class="grow">
                <RouterLink :to="pageLink({ unit: unit.id })" class="name">{{ unit.name }}</RouterLink>
                <div class="row">
                  <span class="soft small grow"
                    >{{ sentenceCase(unit.quality) }} {{ unit.kind.toLowerCase() }}</span
                  >
                  <StrengthBar :unit :strength="strengthOf(store.campaign, unit.id)" />
                </div>

                <div class="chips">
                  <span v-if="unit.honours.length > 0" class="chip gold">{{
                    counted(unit.honours.length, 'honour')
                  }}</span>
                  <AnnotationChips :holder="unit" on="unit" />
                </div>
              </div>
            </li>
          </ul>
        </section>
      </div>
    </div>
    <SideDialog v-if="dialog === 'side'" :side @close="dialog = null" />
    <ReviseDialog v-if="dialog === 'revise'" :side @close="dialog = null" />
    <EnlistDialog v-if="dialog === 'enlist'" :side @close="dialog = null" />
  </div>
</template>

<style scoped>
.army {
  display: grid;
}
.led {
  grid-template-columns: 320px minmax(0, 1fr);
}
.heroes,
.group {
  gap: 8px;
}
.units {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
  gap: 8px;
}
.member {
  position: relative;
  display: flex;
  padding: 10px 14px;
}
.member:hover {
  border-color: var(--line-strong);
  background: var(--raised);
}
.name {
  font: 600 16px/1.2 var(--font-prose);
  overflow-wrap: anywhere;
}
/* The whole card is the link. */
.name::after {
  position: absolute;
  inset: 0;
  content: '';
}
.above {
  position: relative;
}
.chips {
  margin-top: 4px;
}
</style>
