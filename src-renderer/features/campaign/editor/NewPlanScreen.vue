<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { blankChain, blankMap } from '@shared/campaign/plan/blank';
import { checkedPlan, type Plan } from '@shared/campaign/plan/plan';
import { READY_MADE, templateOf } from '@shared/ready-campaigns';
import { useCatalog } from '../../../client/catalog';
import { pathOf } from '../../../items/items';
import PageFrame from '../../../ui/PageFrame.vue';
import { useFavouriteRules } from '../../armies/favourite-rules';
import RulesChoice from '../../armies/RulesChoice.vue';
import { anySeed, copyName } from '../../scenarios/starting';
import { drawPlan, useOwnPlans } from './own-plans';
import PlanPicture from './PlanPicture.vue';

const catalog = useCatalog();
const router = useRouter();
const own = useOwnPlans();
const { rules } = storeToRefs(useFavouriteRules());
const copies = READY_MADE.map((plan) => checkedPlan(catalog, plan)).map((plan) => ({
  title: plan.name,
  text: 'A copy, with its own rules',
  plan: { ...plan, name: copyName(plan.name) },
}));
const starts = computed((): { title: string; text: string; plan: Plan }[] => [
  { title: 'A bare map', text: 'Two capitals and a road', plan: blankMap(catalog, rules.value) },
  {
    title: 'A random map',
    text: 'With two armies on it',
    plan: checkedPlan(catalog, templateOf(catalog, 'map', { rules: rules.value, seed: anySeed() })),
  },
  { title: 'A new chain', text: 'Battles that branch', plan: blankChain(catalog, rules.value) },
  ...copies,
]);
</script>

<template>
  <PageFrame>
    <header>
      <h1>Plan a campaign</h1>
      <p class="soft">Choose what to start from. All of it can be changed, and it is saved as you go.</p>
    </header>
    <div class="row">
      <h2>A new plan for</h2>
      <RulesChoice v-model="rules" />
    </div>
    <div class="tiles">
      <button
        v-for="{ title, text, plan } in starts"
        :key="title"
        type="button"
        class="card tile"
        data-once
        @click="drawPlan(router, plan)"
      >
        <PlanPicture :plan aria-hidden="true" />
        <span class="words"
          ><strong class="clip">{{ title }}</strong
          ><span class="soft small clip">{{ text }}</span></span
        >
      </button>
    </div>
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
  </PageFrame>
</template>
