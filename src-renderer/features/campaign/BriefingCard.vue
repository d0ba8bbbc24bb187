<script setup lang="ts">
import { Bot, Swords } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { enemyAt, scenarioAt } from '@shared/campaign/battle-day';
import { leaderOf, musterOf, type Front } from '@shared/campaign/campaign';
import { lengthOf } from '@shared/campaign/chain';
import { startingState } from '@shared/core/match/loop';
import { counted } from '@shared/core/words';
import { ruleSetOf } from '@shared/rules/registry';
import ScenarioPicture from '../../games/ScenarioPicture.vue';
import HoverTip from '../../ui/HoverTip.vue';
import BattleForecast from './BattleForecast.vue';
import { useCampaign } from './campaign-store';
import { isFreshPress, takeLooseFocus } from './page-turn';

const { front } = defineProps<{ front: Front }>();

const store = useCampaign();
const router = useRouter();
const heading = useTemplateRef('heading');
const muster = computed(() => musterOf(store.campaign.chain));
const scenario = computed(() => scenarioAt(store.campaign, front));
const terms = computed(() =>
  muster.value.termsInWords(startingState(ruleSetOf(scenario.value.rules), scenario.value)),
);
const leader = computed(() => leaderOf(store.campaign));
const enemy = computed(() => {
  const { units, reinforcements = [] } = enemyAt(store.campaign, front);
  const late = reinforcements.flatMap(({ turn, units: due }) => due.map((unit) => ({ ...unit, turn })));
  return [...units.map((unit) => ({ ...unit, turn: null })), ...late];
});
const captain = computed(
  () => enemy.value.find(({ hero }) => hero)?.hero?.name ?? store.campaign.chain.enemy.name,
);

onMounted(() => takeLooseFocus(heading.value));

async function fight(): Promise<void> {
  const opening = front.battle ? '' : '?open=start';
  const begun = await store.beginBattle();
  if (begun) await router.push(`/match/${begun.matchId}${opening}`);
}
</script>

<template>
  <section class="card briefing" aria-label="Next battle">
    <div class="ground"><ScenarioPicture :scenario="scenario" /></div>
    <div class="stack">
      <div>
        <span class="eyebrow">
          Battle {{ front.number }} of {{ lengthOf(store.campaign.chain)
          }}{{ front.battle ? ', under way' : '' }}
        </span>
        <h2 ref="heading" tabindex="-1">{{ front.stage.name }}</h2>
      </div>
      <p class="prose">
        {{ front.stage.briefing }} <em v-if="front.road?.twist">{{ front.road.twist.text }}</em>
      </p>
      <p class="small soft terms">
        <HoverTip side="left">
          <strong class="term" tabindex="0">{{ captain }} has {{ counted(enemy.length, 'unit') }}.</strong>
          <template #tip>
            <span v-for="unit in enemy" :key="unit.id">
              <strong>{{ unit.name }}</strong>: {{ unit.quality }}
              {{ muster.profile(unit.profile).name.toLowerCase()
              }}{{ unit.turn ? `, from turn ${unit.turn}` : '' }}
            </span>
          </template>
        </HoverTip>
        {{ terms.join(' ') }}
        <strong v-if="leader?.status === 'recovering'">{{ leader.name }} is too hurt to lead.</strong>
      </p>
      <BattleForecast :under-way="front.battle !== null" />
      <div class="row">
        <button
          type="button"
          class="button primary large grow"
          :disabled="store.busy"
          @click="isFreshPress($event) && fight()"
        >
          <Swords :size="18" />{{ front.battle ? 'Back to the battle' : 'Fight the battle' }}
        </button>
        <button
          type="button"
          class="button large"
          :disabled="store.busy"
          @click="isFreshPress($event) && store.resolveBattle()"
        >
          <Bot :size="18" />Computer {{ front.battle ? 'finishes' : 'fights' }} it
        </button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.briefing {
  display: flex;
  flex-direction: column;
  padding: 0;
  overflow: hidden;
}
.ground {
  position: relative;
  flex: 1;
  min-height: 90px;
}
.ground > * {
  position: absolute;
  inset: 0;
}
.stack {
  gap: 8px;
  padding: 10px 18px 16px;
}
h2 {
  font-size: 21px;
  outline: 0;
}
.prose {
  font-size: 15px;
  line-height: 1.4;
}
em {
  color: var(--accent-ink);
}
.terms > strong {
  color: var(--ink);
}
.button.large {
  padding: 0 14px;
}
</style>
