<script setup lang="ts">
import { Check, History, Pencil } from '@lucide/vue';
import { computed, ref } from 'vue';
import { verdictFor } from '@shared/campaign/battle/battle';
import { coloursOf } from '@shared/campaign/battle/line-up';
import { isAmended, NO_AMENDMENTS } from '@shared/campaign/record/amendments';
import type { Aftermath, CampaignBattle } from '@shared/campaign/record/battle-record';
import { counted } from '@shared/core/words';
import { vTakeLooseFocus } from '../../../ui/focus';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCallOff } from '../battle/call-off';
import { useCampaign } from '../campaign-store';
import { replayLink } from '../pages';
import VerdictChip from '../VerdictChip.vue';
import HeroFates from './HeroFates.vue';
import TallyFields from './TallyFields.vue';
import UnitFates from './UnitFates.vue';
import ClashDice from '../battle/ClashDice.vue';
import AftermathStory from './AftermathStory.vue';

const { battle, draft } = defineProps<{ battle: CampaignBattle; draft: Aftermath }>();

const HEADLINES = { victory: 'Victory', defeat: 'Defeat', draw: 'Stalemate' };

const store = useCampaign();
const editing = ref(false);
const callOff = useCallOff();

/** The viewer's army comes first. */
const armies = computed(() =>
  battle.camps
    .map((camp) => ({
      camp,
      side: coloursOf(store.campaign, camp),
      verdict: verdictFor(store.campaign, battle, camp.sides[0]) ?? 'draw',
      units: draft.units.filter(({ unit }) => camp.units.includes(unit)),
      heroes: draft.heroes.filter(({ hero }) => [...camp.heroes, ...camp.resting].includes(hero)),
    }))
    .sort((a, b) => Number(b.side.id === store.viewer) - Number(a.side.id === store.viewer)),
);
const verdict = computed(() => (store.viewer ? verdictFor(store.campaign, battle, store.viewer) : null));
const headline = computed(() =>
  verdict.value ? `${HEADLINES[verdict.value]} at ${battle.where}` : battle.name,
);
const turns = computed(() => battle.result?.outcome.turns ?? 0);
</script>

<template>
  <section class="stack" aria-label="The aftermath">
    <div class="card row head" :class="verdict">
      <div class="grow">
        <h2 v-take-loose-focus class="clip">{{ headline }}</h2>
        <p class="soft small">
          The aftermath of battle {{ battle.number
          }}{{ turns > 0 ? `, after ${counted(turns, 'turn')}` : '' }}.
          {{ editing ? 'Change what you like, then apply it.' : '' }}
        </p>
      </div>
      <AppButton v-if="isAmended(battle.amendments)" quiet @click="store.amend(() => NO_AMENDMENTS)">
        Undo my changes
      </AppButton>
      <AppButton v-if="battle.matchId !== null" :to="replayLink(battle.matchId)" :icon="History">
        Watch the replay
      </AppButton>
      <AppButton class="selectable" :icon="Pencil" :aria-pressed="editing" @click="editing = !editing"
        >Edit</AppButton
      >
      <AppButton @click="callOff">Call it off</AppButton>
      <AppButton
        primary
        large
        :icon="Check"
        :disabled="store.busy"
        data-once
        @click="store.applyAftermath(battle.number)"
      >
        Apply the aftermath
      </AppButton>
    </div>

    <ClashDice v-if="battle.result?.clashes" :clashes="battle.result.clashes" />
    <p v-if="store.front?.sequel" class="prose sequel small">
      <strong class="eyebrow">What follows</strong> {{ store.front.sequel }}
    </p>

    <section
      v-for="army in armies"
      :key="army.side.id"
      class="card army"
      :class="{ editing }"
      :aria-label="army.side.name"
    >
      <div>
        <div class="row">
          <SideBadge :side="army.side" :size="24" />
          <h3>{{ army.side.name }}</h3>
          <VerdictChip :verdict="army.verdict" />
          <span v-if="army.camp.cutOff" class="chip bad">Cut off: no losses return</span>
        </div>
        <AftermathStory v-if="!editing" class="told" :camp="army.camp" :draft />
        <UnitFates v-else-if="army.units.length > 0" :fates="army.units" />
      </div>
      <div v-if="editing" class="stack beside">
        <HeroFates :fates="army.heroes" />
        <TallyFields :camp="army.camp" :draft />
      </div>
    </section>
  </section>
</template>

<style scoped>
.head {
  position: sticky;
  z-index: 2;
  top: 0;
  padding: 10px 18px;
}
.head.defeat {
  background: linear-gradient(100deg, var(--bad-wash), var(--surface) 60%);
}
.head.victory {
  background: linear-gradient(100deg, var(--gold-wash), var(--surface) 60%);
}
h2 {
  font-size: 24px;
}
.sequel {
  padding: 0 18px;
}
.sequel strong {
  margin-right: 6px;
  font-family: var(--font-text);
}
.army {
  padding: 12px 18px;
}
.army.editing {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 320px;
  gap: 18px;
}
.told {
  margin-top: 10px;
}
.beside {
  padding-left: 18px;
  border-left: 1px solid var(--line);
}
/* The roll call needs the whole width, or its boxes would leave no room for the names. */
@media (width < 1240px) {
  .army.editing {
    grid-template-columns: minmax(0, 1fr);
  }
  .beside {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
    align-items: start;
    gap: 12px 24px;
    padding-left: 0;
    border-left: 0;
  }
}
</style>
