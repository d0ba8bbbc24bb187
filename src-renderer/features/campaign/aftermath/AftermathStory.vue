<script setup lang="ts">
import { Award, Coins, Swords } from '@lucide/vue';
import { computed } from 'vue';
import { survivorsOf } from '@shared/campaign/aftermath/unit-fate';
import { heroInWords } from '@shared/campaign/chronicle/hero';
import type { Aftermath, CampaignArmy } from '@shared/campaign/record/battle-record';
import { heroOf, sideOf, unitOf } from '@shared/campaign/record/campaign';
import { HUMAN } from '@shared/core/match/record';
import type { SideId } from '@shared/core/side';
import { total } from '@shared/core/totals';
import { counted, sentenceCase } from '@shared/core/words';
import StrengthBar from '../StrengthBar.vue';
import HeroPortrait from '../HeroPortrait.vue';
import { useCampaign } from '../campaign-store';
import GiftChoice from './GiftChoice.vue';
import PerkChoice from './PerkChoice.vue';
import { amendLine } from './amending';
/** One army's aftermath as it would be told: who fell, who rose, and what was won. */
const { camp, draft } = defineProps<{ camp: CampaignArmy; draft: Aftermath }>();

const store = useCampaign();
const units = computed(() =>
  draft.units
    .filter(({ unit }) => camp.units.includes(unit))
    .map((fate) => ({ fate, unit: unitOf(store.campaign, fate.unit) })),
);
const heroes = computed(() =>
  draft.heroes
    .filter(({ hero }) => camp.heroes.includes(hero))
    .map((fate) => ({ fate, hero: heroOf(store.campaign, fate.hero) })),
);

const cost = computed(() => {
  const [lost, returned] = [
    total(units.value, ({ fate }) => fate.lost),
    total(units.value, ({ fate }) => fate.returned),
  ];
  const back = camp.cutOff
    ? 'Being cut off, none came back'
    : returned > 0
      ? `${returned} came back by morning`
      : 'None came back';
  return lost > 0 ? `${sentenceCase(counted(lost, store.campaignSupport.measure))} fell. ${back}.` : '';
});
const mauled = computed(() =>
  units.value
    .filter(({ fate }) => fate.lost > fate.returned)
    .sort((a, b) => survivorsOf(a.fate) / a.unit.fullStrength - survivorsOf(b.fate) / b.unit.fullStrength),
);
const fallen = computed(() =>
  heroes.value.filter(
    ({ fate }) => fate.fate !== 'unhurt' || fate.marks.some(({ kind }) => kind === 'curse'),
  ),
);
const risenHeroes = computed(() => heroes.value.filter(({ fate }) => fate.level !== null));
const risenUnits = computed(() =>
  units.value.filter(({ fate }) => fate.after.quality !== fate.before.quality),
);
const prizes = computed(() => [
  ...draft.spoils
    .filter(({ side, amount }) => camp.sides.includes(side) && amount > 0)
    .map(({ side, amount }) => ({
      icon: Coins,
      words: `${amount} ${store.money}${camp.sides.length > 1 ? ` for ${sideOf(store.campaign, side).name}` : ''}`,
    })),
  ...units.value.flatMap(({ fate, unit }) =>
    fate.honours.map(({ title }) => ({ icon: Award, words: `${unit.name}: “${title}”` })),
  ),
  ...units.value
    .filter(({ fate }) => fate.broke > 0)
    .map(({ fate, unit }) => ({
      icon: Swords,
      words: `${unit.name} broke ${counted(fate.broke, 'enemy unit')}`,
    })),
]);
/** The computer makes its own choices. */
const chooses = (side: SideId): boolean => sideOf(store.campaign, side).commander === HUMAN;
</script>

<template>
  <div class="thirds align-top gap-20 story">
    <section class="stack gap-6" aria-label="Who fell">
      <h4 class="eyebrow">Who fell</h4>
      <p v-for="{ hero, fate } in fallen" :key="hero.id" class="row prose small">
        <HeroPortrait :hero :size="28" /><span>{{
          heroInWords(store.campaign, {
            ...fate,
            level: null,
            marks: fate.marks.filter((it) => !it.promotion),
          })
        }}</span>
      </p>
      <p v-if="cost || fallen.length === 0" class="prose small" :class="{ soft: !cost }">
        {{ cost || 'Nobody.' }}
      </p>
      <p v-for="{ unit, fate } in mauled" :key="unit.id" class="row small">
        <span class="grow clip">{{ unit.name }}</span>
        <span v-if="survivorsOf(fate) === 0" class="chip bad">Wiped out</span>
        <StrengthBar v-else :unit :strength="survivorsOf(fate)" />
      </p>
    </section>
    <section class="stack gap-6" aria-label="Who rose">
      <h4 class="eyebrow">Who rose</h4>
      <div v-for="{ hero, fate } in risenHeroes" :key="hero.id" class="stack gap-4">
        <p class="row prose small">
          <HeroPortrait :hero :size="28" /><span
            ><strong>{{ hero.name }}</strong> rose to level {{ fate.level }}.</span
          >
        </p>
        <GiftChoice
          v-if="chooses(hero.side)"
          :fate
          @choose="amendLine('heroes', { hero: hero.id }, { gift: $event })"
        />
      </div>
      <div v-for="{ unit, fate } in risenUnits" :key="unit.id" class="stack gap-4">
        <p class="prose small">
          <strong>{{ unit.name }}</strong> rose to {{ fate.after.quality }}.
        </p>
        <PerkChoice v-if="chooses(unit.side)" :fate />
      </div>
      <p v-if="risenHeroes.length + risenUnits.length === 0" class="prose small soft">Nobody, this time.</p>
    </section>
    <section class="stack gap-6" aria-label="What was won">
      <h4 class="eyebrow">What was won</h4>
      <p v-for="{ icon, words } in prizes" :key="words" class="row small prize">
        <component :is="icon" :size="16" />{{ words }}
      </p>
      <p v-if="prizes.length === 0" class="prose small soft">Nothing but experience.</p>
    </section>
  </div>
</template>

<style scoped>
.story > * {
  min-width: 0;
}
.prize svg {
  flex: none;
  color: var(--gold);
}
</style>
