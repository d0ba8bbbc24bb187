<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { paperUnitSchema } from '@shared/campaign/real-table';
import type { Hero, Unit } from '@shared/campaign/record/campaign';
import { rulesOf } from '@shared/campaign/rule-sets';
import { readStats, writeStats } from '@shared/campaign/typed-roster';
import { reprofiling } from '@shared/campaign/umpire/profiles';
import type { Entry } from '@shared/kit/armoury';
import { useCatalog } from '../../../client/catalog';
import UnitForm from '../../../table/units/UnitForm.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useCampaign } from '../campaign-store';
import PaperCardFields from '../PaperCardFields.vue';

const props = defineProps<{ member: Unit | Hero; start: Entry }>();

const catalog = useCatalog();
const store = useCampaign();
const rules = rulesOf(catalog, store.campaign.template);
const entry = shallowRef(props.start);
const card = ref(rules ? null : { ...paperUnitSchema.parse(props.start), kind: props.member.kind });
const stats = ref(writeStats(card.value?.stats ?? []));
const typed = { entry, card, stats };

function send(): Promise<void> {
  const written = card.value && { ...card.value, stats: readStats(stats.value) };
  return store.umpire({
    rulings: [reprofiling(catalog, store.campaign, props.member, written ?? entry.value)],
  });
}
</script>

<template>
  <ModalDialog :typed :title="`The profile of ${member.name}`" :width="640" :submit="send">
    <UnitForm v-if="rules" v-model="entry" :rules="rules.id" />
    <PaperCardFields
      v-else-if="card"
      v-model="card"
      v-model:stats="stats"
      :on-map="store.campaign.template.shape === 'map'"
    />
  </ModalDialog>
</template>
