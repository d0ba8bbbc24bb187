<script setup lang="ts">
import { campaignSupportOf } from '@shared/campaign/rule-sets';
import { tablesSchema } from '@shared/campaign/tables';
import { checked } from '@shared/core/schemas';
import { useCatalog } from '../../../client/catalog';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useForm } from '../form';
import TablesFields from '../TablesFields.vue';
import { usePlanEditor } from './plan-editor';

const { plan, change } = usePlanEditor();
const { qualities } = campaignSupportOf(useCatalog(), plan.value);
const { form: tables } = useForm(plan.value.tables);
const typed = { tables };

function save(): void {
  change({ ...plan.value, tables: checked(tablesSchema, tables, 'The tables cannot be saved') });
}
</script>

<template>
  <ModalDialog :typed title="The aftermath’s tables" :width="900" :submit="save">
    <TablesFields :model-value="tables" :qualities />
  </ModalDialog>
</template>
