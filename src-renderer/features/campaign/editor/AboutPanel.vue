<script setup lang="ts">
import { ImagePlus, TableProperties } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { withBareLand, withPicture, withSheet } from '@shared/campaign/plan/chart-edits';
import { PICTURE_PART } from '@shared/campaign/plan/plan';
import { rulesOf } from '@shared/campaign/rule-sets';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import { moneyOf } from '@shared/campaign/template/periods';
import type { OptionValues } from '@shared/core/options';
import { present, Refused } from '@shared/core/refusal';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useAttempt } from '../../../ui/attempt';
import NumberField from '../../../ui/NumberField.vue';
import OptionsForm from '../../../ui/OptionsForm.vue';
import TextField from '../../../ui/TextField.vue';
import { usePlanEditor } from './plan-editor';
import TablesDialog from './TablesDialog.vue';

const catalog = useCatalog();
const { editing, plan, change, amend } = usePlanEditor();
const { attempt, working, problem } = useAttempt();
const chooser = useTemplateRef('chooser');
const options = computed(() => plan.value.options as OptionValues);
const refusals = ref(0);
const rules = rulesOf(catalog, plan.value);
const tabling = ref(false);

/** It is drawn before it is stored, so that a damaged file never gets into the library. */
async function takePicture(file: File): Promise<void> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refused(
      'not-a-picture',
      `${file.name} is not a JPEG, PNG, GIF, WebP or AVIF picture, or it is damaged.`,
    );
  });
  const size = { width: bitmap.width, height: bitmap.height };
  bitmap.close();
  const subject = { item: editing.item.value.id, part: PICTURE_PART };
  const { photographs } = await ask('story.addPhotograph', {
    ...subject,
    fileName: file.name,
    bytes: await file.bytes(),
  });
  change(withPicture(plan.value, present(photographs.at(-1), 'picture').picture, size));
}

async function read(event: Event): Promise<void> {
  const field = event.target as HTMLInputElement;
  const file = field.files?.[0];
  if (file) await attempt(() => takePicture(file));
  field.value = '';
}

function resize(percent: number): void {
  const { width, height } = plan.value.chart;
  change(withSheet(plan.value, percent * 10, Math.round((height * percent * 10) / width)));
}

/** A value that is refused must not stay in its field, so the form is then made afresh. */
function setOptions(chosen: OptionValues): void {
  if (!amend((copy) => (copy.options = { ...chosen }))) refusals.value++;
}
</script>

<template>
  <div class="stack">
    <div class="row wrap">
      <AppButton :icon="ImagePlus" :disabled="working" @click="chooser?.click()">
        Use my own picture
      </AppButton>
      <input
        ref="chooser"
        type="file"
        accept="image/*"
        hidden
        aria-label="Picture of the map"
        @change="read"
      />
      <AppButton v-if="plan.picture" @click="amend((copy) => (copy.picture = null))">
        Draw the country
      </AppButton>
      <AppButton v-else @click="change(withBareLand(plan))">Clear the scenery</AppButton>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <TextField
      label="What its money is called"
      :value="moneyOf(plan)"
      :longest="20"
      @change="amend((copy) => (copy.money = $event.trim() || undefined))"
    />
    <TextField
      label="Name of the country"
      :value="plan.chart.title"
      :longest="24"
      @change="amend(({ chart }) => (chart.title = $event))"
    />
    <NumberField
      label="Size of the sheet, for more room between places"
      suffix="%"
      :value="Math.round(plan.chart.width / 10)"
      :min="80"
      :max="400"
      @change="resize"
    />
    <TextField
      label="The story so far"
      :value="plan.description"
      :rows="5"
      :longest="LONGEST_PROSE"
      @change="amend((copy) => (copy.description = $event))"
    />
    <AppButton :icon="TableProperties" @click="tabling = true">Change the aftermath’s tables</AppButton>
    <TablesDialog v-if="tabling" @close="tabling = false" />
    <OptionsForm
      v-if="rules"
      :key="refusals"
      :model-value="options"
      :rules
      @update:model-value="setOptions"
    />
  </div>
</template>
