<script setup lang="ts">
import { strengthOf } from '@shared/campaign/books';
import type { Unit } from '@shared/campaign/campaign';
import ChoiceField from '../../../ui/ChoiceField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { useCampaign } from '../campaign-store';
import AnnotationFields from './AnnotationFields.vue';
import { useForm } from './form';
import { namedChoices } from '../../../ui/choices';

const { unit } = defineProps<{ unit: Unit }>();
defineEmits<{ close: [] }>();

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
    @close="$emit('close')"
  >
    <div class="grid">
      <TextField label="Name" :value="form.name" @change="form.name = $event" />
      <NumberField
        label="Strength"
        :value="form.strength"
        :min="0"
        :max="unit.fullStrength"
        @change="form.strength = $event"
      />
      <NumberField
        label="Experience"
        :value="form.experience"
        :min="0"
        :max="1000"
        @change="form.experience = $event"
      />
      <ChoiceField
        v-if="forces.length > 0"
        label="Force"
        :value="form.force"
        :choices="namedChoices(forces)"
        @change="form.force = $event"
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

<style scoped src="./grid.css" />
