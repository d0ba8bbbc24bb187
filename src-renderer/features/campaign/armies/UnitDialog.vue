<script setup lang="ts">
import { strengthOf } from '@shared/campaign/record/books';
import type { Unit } from '@shared/campaign/record/campaign';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { namedChoices } from '../../../ui/choices';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { useCampaign } from '../campaign-store';
import AnnotationFields from './AnnotationFields.vue';
import { useForm } from '../form';

const { unit } = defineProps<{ unit: Unit }>();

const store = useCampaign();
const { id, name, experience, tags, counters } = unit;
const { form, changes } = useForm({
  name,
  experience,
  tags,
  counters,
  force: unit.force ?? undefined,
  strength: strengthOf(store.campaign, id),
  honours: unit.honours.map(({ title }) => title),
});
const typed = { form };
const forces = store.campaign.forces.filter(({ side }) => side === unit.side);

function honour(text: string): void {
  form.honours = text.split('\n').flatMap((line) => line.trim() || []);
}
</script>

<template>
  <ModalDialog
    :typed
    :title="unit.name"
    :width="620"
    :submit="() => store.umpire({ rulings: [{ type: 'unit', id, set: changes() }] })"
  >
    <div class="field-grid">
      <TextField v-model:value="form.name" label="Name" />
      <NumberField v-model:value="form.strength" label="Strength" :max="unit.fullStrength" />
      <NumberField v-model:value="form.experience" label="Experience" :max="1000" />
      <ChoiceField
        v-if="forces.length > 0"
        v-model:value="form.force"
        label="Force"
        :choices="namedChoices(forces)"
      />
      <AnnotationFields v-model:tags="form.tags" v-model:counters="form.counters" on="unit" />
    </div>
    <TextField
      label="Honours, one to a line"
      :value="form.honours.join('\n')"
      :rows="4"
      :longest="20000"
      @change="honour"
    />
  </ModalDialog>
</template>
