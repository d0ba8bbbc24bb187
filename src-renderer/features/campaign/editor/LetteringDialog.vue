<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { reactive } from 'vue';
import { withLettering, type Lettering } from '@shared/campaign/plan/lettering-edits';
import { checked, nameSchema } from '@shared/core/schemas';
import ChoiceField from '../../../ui/ChoiceField.vue';
import type { SelectOption } from '../../../ui/choices';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import { usePlanEditor } from './plan-editor';

/** `number` is the name's among the chart's names, or the next if it is new. */
const { number, lettering } = defineProps<{ number: number; lettering: Lettering }>();
const emit = defineEmits<{ close: [] }>();

const KINDS: SelectOption<Lettering['of']>[] = [
  { value: 'sea', label: 'A sea' },
  { value: 'land', label: 'A land' },
  { value: 'feature', label: 'A river, a wood or hills' },
];

const { plan, change } = usePlanEditor();
const form = reactive({ ...lettering });

function save(): void {
  const text = checked(nameSchema, form.text, 'It cannot be written');
  change(withLettering(plan.value, number, { ...form, at: lettering.at, text }));
}

function remove(): void {
  change(withLettering(plan.value, number, null));
  emit('close');
}
</script>

<template>
  <ModalDialog :typed="{ form }" title="Lettering" :submit="save" verb="Write it" @close="emit('close')">
    <label class="field"><span>Words</span><input v-model="form.text" maxlength="120" /></label>
    <div class="row">
      <ChoiceField v-model:value="form.of" class="grow" label="It names" :choices="KINDS" />
      <NumberField v-model:value="form.slant" label="Slant" suffix="°" :min="-90" :max="90" />
    </div>
    <template v-if="number < plan.chart.names.length" #actions>
      <AppButton quiet :icon="Trash2" @click="remove">Rub it out</AppButton>
    </template>
  </ModalDialog>
</template>
