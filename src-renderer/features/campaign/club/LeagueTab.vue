<script setup lang="ts">
import { NotebookPen, Swords, UserPlus, Users } from '@lucide/vue';
import { computed, ref } from 'vue';
import { isStruck, recordOf } from '@shared/campaign/battle/battle';
import { coloursOf } from '@shared/campaign/battle/line-up';
import { battlesByDate } from '@shared/campaign/club/league';
import { sideOf } from '@shared/campaign/record/campaign';
import { rulesOf } from '@shared/campaign/rule-sets';
import { useCatalog } from '../../../client/catalog';
import { dayInWords } from '../../../ui/dates';
import EmptyState from '../../../ui/EmptyState.vue';
import BriefingCard from '../battle/BriefingCard.vue';
import { useCampaign } from '../campaign-store';
import BattleLinks from '../chronicle/BattleLinks.vue';
import EndingCard from '../EndingCard.vue';
import FixtureDialog from './FixtureDialog.vue';
import JoinDialog from './JoinDialog.vue';
import LeagueTable from './LeagueTable.vue';
import DilemmaCard from '../choices/DilemmaCard.vue';

const RECENT = 6;

const catalog = useCatalog();
const store = useCampaign();
const dialog = ref<'join' | 'enter' | 'arrange' | null>(null);
const enough = computed(() => store.campaign.sides.filter(({ retired }) => !retired).length > 1);
const recent = computed(() =>
  battlesByDate(store.campaign)
    .slice(-RECENT)
    .reverse()
    .map((battle) => {
      const { winner, date } = recordOf(store.campaign, battle);
      const victors = battle.camps.find(({ sides }) => sides[0] === winner);
      return {
        battle,
        date,
        verdict: isStruck(battle)
          ? 'Struck out'
          : victors
            ? `Won by ${coloursOf(store.campaign, victors).name}`
            : 'A draw',
      };
    }),
);
</script>

<template>
  <EmptyState
    v-if="store.campaign.sides.length === 0"
    :icon="Users"
    title="Who is playing?"
    text="Add each player with a side. A roster is optional, and can come later."
  >
    <AppButton primary large :icon="UserPlus" @click="dialog = 'join'">Add a player</AppButton>
  </EmptyState>
  <div v-else class="league columns">
    <section class="card stack">
      <LeagueTable />
      <div v-if="!store.campaign.course.ending">
        <AppButton :icon="UserPlus" :primary="!enough" @click="dialog = 'join'">Add a player</AppButton>
      </div>
    </section>
    <BriefingCard v-if="store.front" :front="store.front" class="tall" />
    <EndingCard
      v-else-if="store.campaign.course.ending"
      :ending="store.campaign.course.ending"
      class="tall"
    />
    <section v-else class="card stack" aria-label="Battles">
      <template v-for="dilemma in store.campaign.course.dilemmas" :key="dilemma.number">
        <span class="eyebrow">A choice for {{ sideOf(store.campaign, dilemma.side).name }}</span>
        <DilemmaCard :dilemma />
      </template>
      <div class="row">
        <AppButton
          primary
          large
          class="grow"
          :icon="NotebookPen"
          :disabled="!enough"
          @click="dialog = 'enter'"
        >
          Enter a battle
        </AppButton>
        <AppButton
          v-if="rulesOf(catalog, store.campaign.template)"
          large
          :icon="Swords"
          :disabled="!enough"
          @click="dialog = 'arrange'"
        >
          Set one up
        </AppButton>
      </div>
      <p v-if="recent.length === 0" class="soft">
        {{
          enough
            ? 'No battles yet. Say who fought and who won, and the table keeps itself.'
            : 'A battle needs a second player.'
        }}
      </p>
      <ol>
        <li v-for="{ battle, date, verdict } in recent" :key="battle.number">
          <strong class="proper-name">{{ battle.name }}</strong>
          <p class="soft small">{{ verdict }}{{ date ? `, ${dayInWords(date)}` : '' }}</p>
          <div class="row wrap small links">
            <BattleLinks :battle />
          </div>
        </li>
      </ol>
    </section>
  </div>
  <JoinDialog v-if="dialog === 'join'" @close="dialog = null" />
  <FixtureDialog v-else-if="dialog" :fought="dialog === 'enter'" @close="dialog = null" />
</template>

<style scoped>
.league {
  --aside: 410px;
}
.league > :first-child {
  overflow-x: auto;
}
.tall {
  min-height: 490px;
}
li {
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
.links {
  gap: 2px 14px;
}
</style>
