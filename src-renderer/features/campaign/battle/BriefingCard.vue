<script setup lang="ts">
import { Bot, Dices, Swords, Zap } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { battleInHand } from '@shared/campaign/battle/battle';
import { termsOf, type NextBattle } from '@shared/campaign/next-battle/next-battle';
import { orderOfBattle } from '@shared/campaign/next-battle/order-of-battle';
import { bareFieldPicture } from '@shared/campaign/pictures/bare-field';
import type { CampaignArmy } from '@shared/campaign/record/battle-record';
import { heroOf, sideOf } from '@shared/campaign/record/campaign';
import { isPaperWar } from '@shared/campaign/template/template';
import { HUMAN } from '@shared/core/match/record';
import type { RealTable } from '@shared/core/rules/real-table';
import type { SideId } from '@shared/core/side';
import { counted, listed, within } from '@shared/core/words';
import { draftPicture } from '@shared/sandbox/pictures';
import { withoutSecrets } from '@shared/sandbox/secrets';
import { useCatalog } from '../../../client/catalog';
import { plainRealTable } from '../../../table/match/start-match';
import { vTakeLooseFocus } from '../../../ui/focus';
import HoverTip from '../../../ui/HoverTip.vue';
import ScenePicture from '../../../ui/ScenePicture.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';
import BattleForecast from './BattleForecast.vue';
import { useCallOff } from './call-off';
import ReportDialog from './ReportDialog.vue';
import QuickOdds from './QuickOdds.vue';
import MeetingChoices from './MeetingChoices.vue';

/** The battle at the front, and the ways to settle it. */
const { front } = defineProps<{ front: NextBattle }>();

const catalog = useCatalog();
const store = useCampaign();
const router = useRouter();
const callOff = useCallOff();

const reporting = ref(false);
const begun = computed(() => front.battle.matchId !== null);
const armies = computed(() => orderOfBattle(catalog, store.campaign, front));
/** The armies that people lead. With none, the picture is still kept from whoever may take one over. */
const onlookers = computed(() => {
  const led = front.battle.camps.filter(({ sides }) =>
    sides.some((id) => sideOf(store.campaign, id).commander === HUMAN),
  );
  return led.length > 0 ? led.map(({ sides }) => sides[0]) : undefined;
});
const ground = computed(() =>
  front.scenario
    ? draftPicture(catalog, withoutSecrets(catalog, front.scenario, onlookers.value))
    : front.field && bareFieldPicture(front.field),
);
const map = computed(() => (store.campaign.template.shape === 'map' ? store.campaign.template : null));
const onPaper = computed(() => isPaperWar(store.campaign.template));
const terms = computed(() =>
  front.scenario ? termsOf(catalog, front.scenario).join(' ') : onPaper.value ? '' : front.offScreen,
);
const resting = computed(() =>
  front.battle.camps.flatMap((camp) => camp.resting).map((id) => heroOf(store.campaign, id).name),
);

function sizeOf({ units, heroes }: CampaignArmy): string {
  return `${counted(units.length, 'unit')}${heroes.length > 0 ? `, ${counted(heroes.length, 'hero', 'heroes')}` : ''}`;
}

async function fight(how?: { takeOver?: SideId; table?: RealTable }): Promise<void> {
  const opening = begun.value ? '' : '?open=start';
  const match = await store.beginBattle(how);
  if (match) await router.push(`/match/${match.matchId}${opening}`);
}
</script>

<template>
  <section class="card flex-column flush" aria-label="Next battle">
    <div v-if="ground" class="ground" :class="{ slim: map }"><ScenePicture :picture="ground" /></div>
    <div class="stack">
      <div>
        <div class="row">
          <span class="eyebrow grow">Battle {{ front.battle.number }}{{ begun ? ', under way' : '' }}</span>
          <button v-if="battleInHand(store.campaign)" type="button" class="link small" @click="callOff">
            Call it off
          </button>
        </div>
        <h2 v-take-loose-focus>{{ front.battle.name }}</h2>
      </div>
      <p v-if="front.briefing" class="prose small">{{ front.briefing }}</p>
      <div class="row wrap small armies">
        <HoverTip v-for="{ side, camp, lines } in armies" :key="side.id" side="left">
          <span class="row" tabindex="0">
            <SideBadge :side :size="18" />
            <strong class="term">
              {{ sizeOf(camp) }}
            </strong>
          </span>
          <template #tip>
            <strong>{{ side.name }}</strong>
            <span v-for="line in lines" :key="line.id"
              ><strong>{{ line.name }}</strong
              >: {{ line.about }}</span
            >
          </template>
        </HoverTip>
      </div>
      <p v-if="terms || resting.length > 0" class="small soft">
        {{ terms }} <strong v-if="resting.length > 0">Too hurt to fight: {{ listed(resting) }}.</strong>
      </p>
      <template v-if="front.scenario">
        <BattleForecast :battle="front.battle" />
        <div v-if="store.isOnlooker && !begun" class="halves gap-8">
          <AppButton
            v-for="{ side } in armies"
            :key="side.id"
            :disabled="store.busy"
            data-once
            @click="fight({ takeOver: side.id })"
          >
            <SideBadge :side :size="18" /><span class="clip">Lead {{ within(side.name) }}</span>
          </AppButton>
        </div>
        <AppButton v-else primary large :icon="Swords" :disabled="store.busy" data-once @click="fight()">
          {{ begun ? 'Back to the battle' : 'Fight the battle' }}
        </AppButton>
      </template>
      <QuickOdds v-else-if="map && onPaper" :battle="front.battle" :map />
      <div class="row">
        <AppButton
          v-if="onPaper"
          class="grow"
          :icon="Zap"
          :disabled="store.busy"
          data-once
          @click="store.resolveBattle()"
        >
          Let the dice decide
        </AppButton>
        <AppButton
          v-if="front.scenario"
          class="grow"
          :icon="Bot"
          :disabled="store.busy"
          data-once
          @click="store.resolveBattle()"
        >
          Computer {{ begun ? 'finishes' : 'fights' }} it
        </AppButton>
        <AppButton
          v-if="!begun"
          class="grow"
          :icon="Dices"
          :primary="!front.scenario && !store.isOnlooker"
          :disabled="store.busy"
          @click="reporting = true"
        >
          On a real table
        </AppButton>
      </div>
      <p v-if="!begun && armies.length === 2" class="small soft centred">
        With your figures, against
        <template v-if="front.scenario && onlookers">
          <button
            type="button"
            class="link"
            title="Sandtable umpires these rules, and tells you its moves"
            :disabled="store.busy"
            data-once
            @click="fight({ table: plainRealTable() })"
          >
            the computer
          </button>
          or
        </template>
        <RouterLink
          :to="`/new/general?campaign=${store.id}`"
          class="link"
          title="He gives the orders, and you play them under any rules"
          >the enemy general</RouterLink
        >
      </p>
      <MeetingChoices v-if="map && !begun" :battle="front.battle" :map />
      <slot v-if="!begun" />
    </div>
    <ReportDialog v-if="reporting" :front @close="reporting = false" />
  </section>
</template>

<style scoped>
.ground {
  position: relative;
  flex: 1;
  /* As tall as the window allows with the buttons still in view. */
  min-height: clamp(80px, 100vh - 565px, 200px);
  background: var(--sunken);
}
/* A map's battle has more to choose from. */
.ground.slim {
  min-height: clamp(70px, 100vh - 650px, 200px);
}
@media (height < 690px) {
  .ground.slim {
    min-height: 0;
  }
}
.ground > * {
  position: absolute;
  inset: 6px;
}
.stack {
  gap: 7px;
  padding: 10px 18px 14px;
}
h2 {
  font-size: 21px;
}
.armies {
  column-gap: 20px;
}
p > strong {
  color: var(--ink);
}
</style>
