<script setup lang="ts">
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { blankChain, blankMap } from '@shared/campaign/plan/blank';
import { checkedPlan, type Plan } from '@shared/campaign/plan/plan';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { READY_MADE, templateOf } from '@shared/ready-campaigns';
import { useCatalog } from '../../../client/catalog';
import { pathOf } from '../../../items/items';
import { anySeed, copyName } from '../../scenarios/new-scenario';
import StartingPoints from '../../scenarios/StartingPoints.vue';
import { createPlan, useOwnPlans } from './own-plans';
import PlanPicture from './PlanPicture.vue';
import RealmDialog from './RealmDialog.vue';

interface Start {
  title: string;
  text: string;
  plan: Plan;
  /** Realms are first generated in a dialog, for this game or on paper. */
  game?: string;
}

const catalog = useCatalog();
const router = useRouter();
const own = useOwnPlans();

const seed = anySeed();
const realms = checkedPlan(catalog, templateOf(catalog, 'realms', { rules: REAL_TABLE, seed }));
const generating = shallowRef<string>();
const copies = READY_MADE.map((plan) => checkedPlan(catalog, plan)).map((plan) => ({
  title: plan.name,
  text: 'A copy, with its own rules',
  plan: { ...plan, name: copyName(plan.name) },
}));
const startsFor = (rules: string): Start[] => [
  { title: 'Generated realms', text: 'Two to eight nations', plan: realms, game: rules },
  { title: 'A bare map', text: 'Two capitals and a road', plan: blankMap(catalog, rules) },
  { title: 'A map on paper', text: 'Bare, for any other rules', plan: blankMap(catalog, REAL_TABLE) },
  {
    title: 'A random map',
    text: 'With two armies on it',
    plan: checkedPlan(catalog, templateOf(catalog, 'map', { rules, seed: anySeed() })),
  },
  { title: 'A new chain', text: 'Battles that branch', plan: blankChain(catalog, rules) },
  ...copies,
];

const begin = (plan: Plan): Promise<void> => createPlan(router, plan);

async function pick({ plan, game }: Start): Promise<void> {
  generating.value = game;
  if (!game) await begin(plan);
}
</script>

<template>
  <StartingPoints title="Plan a campaign" noun="plan" :starts-for @pick="pick">
    <template #picture="{ start }"><PlanPicture :plan="start.plan" aria-hidden="true" /></template>
    <h2 v-if="own.length > 0">Your plans</h2>
    <div class="tiles">
      <RouterLink v-for="{ item, content } in own" :key="item.id" :to="pathOf(item)" class="card tile">
        <PlanPicture :plan="content" aria-hidden="true" />
        <span class="words"
          ><strong class="clip">{{ item.name }}</strong
          ><span class="soft small clip">{{ item.summary }}</span></span
        >
      </RouterLink>
    </div>
    <RealmDialog
      v-if="generating"
      :game="generating"
      :first-seed="seed"
      :begin
      @close="generating = undefined"
    />
  </StartingPoints>
</template>
