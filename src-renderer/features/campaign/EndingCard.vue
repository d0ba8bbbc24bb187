<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { computed } from 'vue';
import { recordOf, verdictFor } from '@shared/campaign/battle/battle';
import { coloursOf } from '@shared/campaign/battle/line-up';
import { worthHeld } from '@shared/campaign/map/victory';
import { sideOf, type Ending } from '@shared/campaign/record/campaign';
import { vTakeLooseFocus } from '../../ui/focus';
import SideBadge from '../../ui/SideBadge.vue';
import { useCampaign } from './campaign-store';
import { pageLink } from './pages';
import VerdictChip from './VerdictChip.vue';

const { ending } = defineProps<{ ending: Ending }>();

const SHOWN = 5;

const store = useCampaign();

const victor = computed(() => (ending.winner === null ? null : sideOf(store.campaign, ending.winner)));
const score = computed(() => {
  const { template, sides } = store.campaign;
  if (template.shape !== 'map') return [];
  return sides.map((side) => ({ side, worth: worthHeld(store.campaign, template, side.id) }));
});
/** Only then is it plain whose victory or defeat a battle was. */
const isOwnWar = computed(() => store.viewer !== null && store.campaign.template.shape !== 'open');
const last = computed(() =>
  store.campaign.battles
    .flatMap((battle) => {
      const verdict = verdictFor(store.campaign, battle, store.viewer ?? ending.winner ?? '');
      const winner = verdict && recordOf(store.campaign, battle).winner;
      const victors = battle.camps.find(({ sides }) => winner && sides.includes(winner));
      return verdict ? [{ battle, verdict, victors }] : [];
    })
    .slice(-SHOWN),
);
</script>

<template>
  <section
    class="card ending flex-column gap-8 centred"
    :class="{ won: !store.viewer || store.viewer === ending.winner }"
    aria-label="The ending"
  >
    <SideBadge v-if="victor" :side="victor" :size="48" />
    <div>
      <span class="eyebrow">{{ victor ? `Victory to ${victor.name}` : 'Nobody wins' }}</span>
      <h2 v-take-loose-focus>{{ ending.name }}</h2>
    </div>
    <p class="prose">{{ ending.text }}</p>
    <p v-if="score.length > 0" class="row small">
      <span class="soft">Places held were worth</span>
      <template v-for="{ side, worth } in score" :key="side.id">
        <SideBadge :side :size="20" /><strong :aria-label="`${side.name}: ${worth}`">{{ worth }}</strong>
      </template>
    </p>
    <ol>
      <li v-for="{ battle, verdict, victors } in last" :key="battle.number" class="row">
        <span class="grow clip">{{ battle.name }}</span>
        <span v-if="victors && !isOwnWar" class="chip gold"
          >{{ coloursOf(store.campaign, victors).name }} won</span
        >
        <VerdictChip v-else :verdict />
      </li>
    </ol>
    <div class="row">
      <AppButton :to="pageLink({ tab: 'Chronicle' })" primary :icon="BookOpen">Read the chronicle</AppButton>
      <AppButton to="/new/campaign">Another campaign</AppButton>
    </div>
  </section>
</template>

<style scoped>
.ending {
  align-items: center;
  justify-content: space-evenly;
  padding: 16px 28px;
  background: linear-gradient(var(--bad-wash), var(--surface) 45%);
}
.won {
  background: linear-gradient(var(--gold-wash), var(--surface) 45%);
}
h2 {
  font-size: 26px;
}
ol {
  width: min(100%, 340px);
  text-align: left;
}
li {
  padding: 3px 0;
  border-top: 1px solid var(--line);
}
</style>
