<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import type { CampaignSide } from '@shared/campaign/record/campaign';
import { powerOf } from '@shared/campaign/template/map';
import { Refused } from '@shared/core/refusal';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { namedChoices } from '../../../ui/choices';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useCampaign } from '../campaign-store';
import TroopsField from './TroopsField.vue';

const { side } = defineProps<{ side: CampaignSide }>();

const store = useCampaign();
const { template } = store.campaign;
const troops = useTemplateRef('troops');
const place = ref(template.shape === 'map' ? powerOf(template, side.id).capital : undefined);
const typed = { place };

function send(): Promise<void> {
  const units = troops.value?.units() ?? [];
  if (units.length === 0) throw new Refused('no-units', 'There are no units to add yet.');
  return store.umpire({ rulings: [{ type: 'enlist', side: side.id, units, place: place.value }] });
}
</script>

<template>
  <ModalDialog :typed :title="`Add to ${side.name}`" :width="560" :submit="send" verb="Add them">
    <TroopsField ref="troops" chosen="none" />
    <ChoiceField
      v-if="template.shape === 'map'"
      v-model:value="place"
      label="They gather at"
      :choices="namedChoices(template.places)"
    />
  </ModalDialog>
</template>
