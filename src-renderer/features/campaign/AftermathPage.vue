<script setup lang="ts">
import { Check, History } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { draftAftermath, enterAftermath } from '@shared/campaign/aftermath/aftermath';
import { armyOf, frontOf, musterOf, roadFrom, type Battle } from '@shared/campaign/campaign';
import { stageOf } from '@shared/campaign/chain';
import { heroInWords } from '@shared/campaign/chronicle';
import { verdictOf } from '@shared/campaign/summary';
import { counted } from '@shared/core/words';
import DieFace from '../../ui/DieFace.vue';
import AftermathRoll from './AftermathRoll.vue';
import { useCampaign } from './campaign-store';
import CampaignTerm from './CampaignTerm.vue';
import { isFreshPress, takeLooseFocus } from './page-turn';
import UnitStands from './UnitStands.vue';

const { battle } = defineProps<{ battle: Battle }>();

const HEADLINES = { victory: 'Victory', defeat: 'Defeat', draw: 'Stalemate' };

const store = useCampaign();
const heading = useTemplateRef('heading');
const chain = computed(() => store.campaign.chain);
const verdict = computed(() => verdictOf(store.campaign, battle) ?? 'draw');
const draft = computed(() => draftAftermath(store.campaign, battle));
const after = computed(() => enterAftermath(store.campaign, battle, draft.value));
const next = computed(() => frontOf(after.value)?.stage);

onMounted(() => takeLooseFocus(heading.value));
</script>

<template>
  <section class="aftermath" aria-label="The aftermath">
    <div class="card roll">
      <div class="row head" :class="verdict">
        <div class="grow">
          <span class="eyebrow">
            The aftermath of battle {{ battle.number }}, after
            {{ counted(battle.result?.outcome.turns ?? 0, 'turn') }}
          </span>
          <h2 ref="heading" tabindex="-1">
            {{ HEADLINES[verdict] }} at {{ stageOf(chain, battle.stage).place.name }}
          </h2>
        </div>
        <RouterLink :to="`/match/${battle.matchId}?open=replay`" class="button"
          ><History :size="16" />Watch the replay</RouterLink
        >
      </div>
      <div class="rows"><AftermathRoll :aftermath="draft" /></div>
    </div>

    <div class="card side">
      <div v-if="draft.hero" class="stack">
        <div class="row">
          <h3 class="grow">
            <CampaignTerm :rule="draft.hero.roll ? 'fate' : 'levels'">{{
              draft.hero.after.name
            }}</CampaignTerm>
          </h3>
          <DieFace v-for="(face, die) in draft.hero.roll?.faces" :key="die" :face="face" :size="30" />
        </div>
        <p class="prose">{{ heroInWords(chain, draft.hero) }}</p>
      </div>
      <div v-if="armyOf(after).length > 0" class="stack">
        <h3>
          <CampaignTerm rule="chain">{{
            next ? `On to ${next.place.name}` : 'The end of the road'
          }}</CampaignTerm>
        </h3>
        <p class="prose">{{ roadFrom(store.campaign, battle).text }}</p>
      </div>
      <div v-if="draft.recruits.length > 0" class="stack">
        <h3><CampaignTerm rule="recruits">Recruits</CampaignTerm></h3>
        <div v-for="{ unit, strength } in draft.recruits" :key="unit.id" class="row">
          <span class="grow recruit">
            <strong>{{ unit.name }}</strong>
            <span class="soft small"
              >{{ musterOf(chain).profile(unit.profile).name }}, {{ unit.quality }}</span
            >
          </span>
          <UnitStands :strength="strength" :full="unit.fullStrength" />
        </div>
      </div>
      <div class="stack foot">
        <button
          type="button"
          class="button primary large"
          :disabled="store.busy"
          @click="isFreshPress($event) && store.applyAftermath(battle.number)"
        >
          <Check :size="18" />Apply the aftermath
        </button>
        <p class="soft small">Once applied, the battle cannot be taken back.</p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.aftermath {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 350px;
  gap: 20px;
  min-height: 500px;
}
.roll {
  padding: 0;
  overflow: hidden;
}
.head {
  padding: 14px 20px 12px;
  background: linear-gradient(var(--bad-wash), transparent);
}
.head.victory {
  background: linear-gradient(var(--gold-wash), transparent);
}
h2 {
  font-size: 26px;
  outline: 0;
}
.rows {
  padding: 0 12px 8px;
}
.side {
  display: flex;
  flex-direction: column;
  gap: 14px;
}
.stack {
  gap: 4px;
}
.prose {
  font-size: 15px;
  line-height: 1.4;
}
.recruit {
  display: grid;
  line-height: 1.25;
}
.recruit strong {
  font: 600 15px var(--font-prose);
}
.foot {
  margin-top: auto;
  text-align: center;
}
</style>
