<script setup lang="ts">
import { Award } from '@lucide/vue';
import { computed, ref } from 'vue';
import { survivorsOf } from '@shared/campaign/aftermath/unit-fate';
import { onRoster } from '@shared/campaign/battle/line-up';
import { unitService } from '@shared/campaign/chronicle/service';
import type { UnitFate } from '@shared/campaign/record/battle-record';
import { accountOf } from '@shared/campaign/record/books';
import { sideOf, type Unit } from '@shared/campaign/record/campaign';
import { ladderOf } from '@shared/campaign/record/enlisting';
import { rulesOf } from '@shared/campaign/rule-sets';
import { counted, sentenceCase } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import UnitPicture from '../../armies/UnitPicture.vue';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import ExperienceTrack from '../ExperienceTrack.vue';
import StrengthBar from '../StrengthBar.vue';
import AnnotationChips from './AnnotationChips.vue';
import BuyBackButton from './BuyBackButton.vue';
import { whereabouts } from './member-words';
import MemberPage from './MemberPage.vue';
import ServiceTable from './ServiceTable.vue';
import StrengthChart from './StrengthChart.vue';
import UnitDialog from './UnitDialog.vue';

const { unit } = defineProps<{ unit: Unit }>();

const catalog = useCatalog();
const store = useCampaign();
const editing = ref(false);
const rules = rulesOf(catalog, store.campaign.template);
const account = computed(() => accountOf(store.campaign, unit.id));
const now = computed(() => onRoster(store.campaign, unit));
const record = computed(() => unitService(store.campaign, unit));
const first = computed(() => ({
  ...now.value,
  quality: record.value[0]?.fate.before.quality ?? unit.quality,
}));

function tell(fate: UnitFate): string {
  const { fielded, lost, returned, broke, before, after, honours } = fate;
  const losses =
    lost === 0 ? 'No losses.' : `Lost ${lost} of ${fielded}${returned ? `, and ${returned} came back` : ''}.`;
  return [
    survivorsOf(fate) === 0 ? 'Wiped out.' : losses,
    broke > 0 && `Broke ${counted(broke, 'enemy', 'enemies')}.`,
    before.quality !== after.quality && `Rose to ${after.quality}.`,
    ...honours.map(({ title }) => `“${title}”.`),
  ]
    .filter(Boolean)
    .join(' ');
}
</script>

<template>
  <MemberPage
    :member="unit"
    :ratings="store.campaignSupport.rateUnit(now)"
    :plain="store.campaignSupport.rateUnit(first)"
    @edit="editing = true"
  >
    <UnitPicture
      v-if="rules && now.strength > 0"
      class="figures"
      :rules="rules.id"
      :entry="store.campaignSupport.field(now)"
      :livery="sideOf(store.campaign, unit.side)"
    />
    <div>
      <div class="row">
        <h2 class="grow">{{ unit.name }}</h2>
        <StrengthBar :unit :strength="now.strength" />
      </div>
      <p class="soft">{{ [unit.kind, whereabouts(store.campaign, unit)].filter(Boolean).join('. ') }}</p>
    </div>
    <div class="row">
      <strong
        ><CampaignTerm rule="experience">{{ sentenceCase(unit.quality) }}</CampaignTerm></strong
      >
      <ExperienceTrack
        :experience="unit.experience"
        :rungs="store.tables.qualities.slice(0, ladderOf(catalog, store.campaign, unit.quality).length)"
      />
    </div>
    <div class="chips">
      <span v-for="{ id, title } in unit.honours" :key="id" class="chip gold"
        ><Award :size="13" />{{ title }}</span
      >
      <AnnotationChips :holder="unit" on="unit" />
    </div>
    <BuyBackButton :unit />
    <template #record>
      <div class="row">
        <h3 class="grow">Strength</h3>
        <span class="soft small figure">
          {{ account.initial }} mustered + {{ account.recruited }} recruited − {{ account.lost }} lost +
          {{ account.returned }} returned =
          <strong>{{ account.strength }}</strong>
        </span>
      </div>
      <StrengthChart :unit />
      <ServiceTable title="Battles" :record :tell />
      <UnitDialog v-if="editing" :unit @close="editing = false" />
    </template>
  </MemberPage>
</template>

<style scoped>
.figures {
  height: 130px;
  border-radius: var(--radius);
}
</style>
