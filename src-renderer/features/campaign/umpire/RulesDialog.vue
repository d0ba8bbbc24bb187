<script setup lang="ts">
import { ref } from 'vue';
import { rulesAt } from '@shared/campaign/record/campaign';
import { rulesOf } from '@shared/campaign/rule-sets';
import { useCatalog } from '../../../client/catalog';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import OptionsForm from '../../../ui/OptionsForm.vue';
import { useForm } from '../form';
import TablesFields from '../TablesFields.vue';
import { useCampaign } from '../campaign-store';

const catalog = useCatalog();
const store = useCampaign();
const earliest = store.campaign.battles.length + 1;
const rules = rulesOf(catalog, store.campaign.template);
const latest = rulesAt(store.campaign, Infinity);
const from = ref(Math.max(earliest, latest.from));
const options = ref({ ...latest.options });
const { form: tables } = useForm(latest.tables);
const typed = { from, options, tables };

const send = (): Promise<void> =>
  store.umpire({ rulings: [{ type: 'rules', from: from.value, options: options.value, tables }] });
</script>

<template>
  <ModalDialog :typed title="Change the rules" :width="860" :submit="send" verb="Change them">
    <div class="field-grid">
      <NumberField v-model:value="from" label="From battle" :min="earliest" :max="100_000" />
    </div>
    <OptionsForm v-if="rules" v-model="options" :rules />
    <TablesFields
      :model-value="tables"
      :qualities="store.campaignSupport.qualities"
      :stem="`honour-${store.campaign.log.length}`"
    />
  </ModalDialog>
</template>
