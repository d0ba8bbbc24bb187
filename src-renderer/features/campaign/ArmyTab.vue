<script setup lang="ts">
import { computed } from 'vue';
import { armyOf } from '@shared/campaign/campaign';
import { stageOf } from '@shared/campaign/chain';
import { useCampaign } from './campaign-store';
import HeroCard from './HeroCard.vue';
import UnitCard from './UnitCard.vue';

const store = useCampaign();
const hero = computed(() => store.campaign.heroes.at(-1));

/** The heroes and units that are gone, in the order in which they went. */
const fallen = computed(() => {
  const { chain, battles, units } = store.campaign;
  return battles.flatMap(({ stage, aftermath }) => {
    const place = stageOf(chain, stage).place.name;
    const { after, heir } = aftermath?.hero ?? {};
    const gone = units.filter(({ id }) =>
      aftermath?.units.some((it) => it.unit === id && it.lost === it.fielded),
    );
    return [
      ...(after && heir ? [{ name: after.name, end: `${after.status} at ${place}`, honours: [] }] : []),
      ...gone.map(({ name, honours }) => ({ name, end: `at ${place}`, honours })),
    ];
  });
});
</script>

<template>
  <div class="army">
    <div class="stack">
      <HeroCard v-if="hero" :hero="hero" />
      <section v-if="fallen.length > 0" class="fallen" aria-label="The fallen">
        <h3>The fallen</h3>
        <p v-for="{ name, end, honours } in fallen" :key="name">
          {{ name }}, <span class="soft">{{ end }}</span>
          <em v-for="honour in honours" :key="honour.id">{{ honour.title }}</em>
        </p>
      </section>
    </div>
    <ul class="units" aria-label="The units">
      <UnitCard v-for="unit in armyOf(store.campaign)" :key="unit.id" :unit="unit" />
    </ul>
  </div>
</template>

<style scoped>
.army {
  display: grid;
  grid-template-columns: 300px minmax(0, 1fr);
  align-items: start;
  gap: 20px;
}
.units {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
  gap: 10px;
}
.fallen {
  padding: 0 6px;
  font: 14px/1.4 var(--font-prose);
}
em {
  display: block;
  padding-left: 12px;
  color: var(--gold);
  font-size: 13px;
}
</style>
