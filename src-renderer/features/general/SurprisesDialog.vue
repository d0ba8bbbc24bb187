<script setup lang="ts">
import { reactive, ref } from 'vue';
import { sentenceCase } from '@shared/core/words';
import {
  BLANKS,
  SURPRISE_RATES,
  SURPRISE_TABLES,
  USUAL_SURPRISES,
  type Surprises,
} from '@shared/general/surprise-tables';
import { ask } from '../../client/ask';
import ModalDialog from '../../ui/ModalDialog.vue';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';

/** With `battle`, the change is for the rest of that one as well as for later ones. */
const { surprises, battle } = defineProps<{ surprises: Surprises; battle?: number }>();
const emit = defineEmits<{ saved: [] }>();

type Table = keyof typeof SURPRISE_TABLES;

function textsOf({ approach, fight, always }: Surprises): Record<Table, string> {
  return { approach: approach.join('\n'), fight: fight.join('\n'), always: always.join('\n') };
}

const RATES = SURPRISE_RATES.map((value) => ({ value, label: sentenceCase(value) }));
const rate = ref(surprises.rate);
const texts = reactive(textsOf(surprises));
const typed = { rate, texts };

async function save(): Promise<void> {
  const lines = (table: Table): string[] => texts[table].split('\n').filter((line) => line.trim());
  const changed = {
    rate: rate.value,
    approach: lines('approach'),
    fight: lines('fight'),
    always: lines('always'),
  };
  await ask('general.changeSurprises', { id: battle, surprises: changed });
  emit('saved');
}
</script>

<template>
  <ModalDialog title="Surprises" :width="920" :submit="save" :typed>
    <div class="row">
      <p class="grow">Write one surprise to a line. He draws at most one a turn, and none twice.</p>
      <SegmentedChoice v-model="rate" label="How often" :choices="RATES" />
    </div>
    <label v-for="(title, table) in SURPRISE_TABLES" :key="table" class="field">
      <span>{{ title }}</span>
      <textarea v-model="texts[table]" rows="5" class="small" />
    </label>
    <p class="soft small">
      <span v-for="(meaning, blank) in BLANKS" :key="blank"
        ><strong>{{ blank }}</strong> is {{ meaning }}.
      </span>
    </p>
    <template #actions>
      <AppButton quiet @click="Object.assign(texts, textsOf(USUAL_SURPRISES))"
        >Use the usual tables</AppButton
      >
    </template>
  </ModalDialog>
</template>
