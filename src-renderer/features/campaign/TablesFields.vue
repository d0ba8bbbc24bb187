<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { freeNumber } from '@shared/campaign/plan/plan';
import { FATE_NAMES } from '@shared/campaign/record/amendments';
import { HERO_FATES, isOn, type TableName, type Tables } from '@shared/campaign/tables';
import { sentenceCase } from '@shared/core/words';
import ChoiceField from '../../ui/ChoiceField.vue';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';
import MarkFields from './MarkFields.vue';
import PromotionFields from './PromotionFields.vue';

/** The aftermath's tables, which are changed in place. A new honour's id begins with `stem`. */
const { stem = 'honour' } = defineProps<{ qualities: readonly string[]; stem?: string }>();
const tables = defineModel<Tables>({ required: true });

const FATES = HERO_FATES.map((value) => ({ value, label: FATE_NAMES[value] }));
const SECTIONS: [TableName, string][] = [
  ['returns', 'Losses return'],
  ['experience', 'Experience'],
  ['honours', 'Honours'],
  ['fates', 'A fallen hero rolls 2d6'],
  ['spoils', 'Spoils'],
];
const DEEDS = {
  brokeAtLeast: 'Enemies broken',
  lostAtLeast: 'Quarters lost',
  lostAtMost: 'Lost at most',
  battlesAtLeast: 'Battles',
} as const;

function toggle(table: TableName): void {
  const { off } = tables.value;
  tables.value.off = off.includes(table) ? off.filter((other) => other !== table) : [...off, table];
}

function addHonour(): void {
  const { honours } = tables.value;
  honours.push({ id: `${stem}-${freeNumber(stem, honours)}`, title: 'Held {place}', won: true });
}
</script>

<template>
  <section v-for="[table, title] in SECTIONS" :key="table" class="stack gap-6 line-above">
    <label class="row"
      ><input type="checkbox" :checked="isOn(tables, table)" @change="toggle(table)" /><strong>{{
        title
      }}</strong></label
    >
    <template v-if="isOn(tables, table)">
      <div v-if="table === 'returns'" class="field-grid">
        <NumberField v-model:value="tables.returns.needs" label="Each on a roll of" :min="1" :max="7" />
        <NumberField
          v-model:value="tables.returns.holdingTheField"
          label="Holding the field"
          :min="1"
          :max="7"
        />
      </div>
      <template v-else-if="table === 'experience'"
        ><div class="field-grid">
          <NumberField
            v-for="(value, deed) in tables.experience"
            :key="deed"
            :label="`For ${deed}`"
            :value
            :max="1000"
            @change="tables.experience[deed] = $event"
          />
          <NumberField
            label="Diluted when new"
            suffix="%"
            :value="tables.dilutedAt * 100"
            :min="1"
            :max="100"
            @change="tables.dilutedAt = $event / 100"
          />
          <NumberField
            v-for="(quality, index) in qualities.slice(1)"
            :key="quality"
            v-model:value="tables.qualities[index + 1]"
            :label="`${sentenceCase(quality)} at`"
            :min="1"
            :max="1000"
          />
          <NumberField
            v-for="(value, index) in tables.levels.slice(1)"
            :key="index"
            :label="`Level ${index + 2} at`"
            :value
            :min="1"
            :max="1000"
            @change="tables.levels[index + 1] = $event"
          />
        </div>
        <PromotionFields :model-value="tables"
      /></template>
      <template v-else-if="table === 'honours'">
        <div v-for="(honour, index) in tables.honours" :key="honour.id" class="honour gap-8 align-bottom">
          <TextField v-model:value="honour.title" label="Title" />
          <NumberField
            v-for="(label, deed) in DEEDS"
            :key="deed"
            v-model:value="honour[deed]"
            :label
            blank="Any"
            :max="1000"
            @clear="honour[deed] = undefined"
          />
          <label class="row small"
            ><input
              type="checkbox"
              :checked="honour.won"
              @change="honour.won = honour.won ? undefined : true"
            />In a victory</label
          >
          <IconButton :icon="X" :label="`Remove ${honour.title}`" @click="tables.honours.splice(index, 1)" />
        </div>
        <div>
          <AppButton small :icon="Plus" @click="addHonour">Add an honour</AppButton>
        </div>
      </template>
      <template v-else-if="table === 'fates'">
        <div class="field-grid">
          <ChoiceField
            v-for="(fate, index) in tables.fates"
            :key="index"
            :label="`On ${index + 2}`"
            :value="fate"
            :choices="FATES"
            @change="tables.fates[index] = $event"
          />
        </div>
        <MarkFields v-model="tables.wounds" kind="wound" />
        <MarkFields v-model="tables.traits" kind="trait" />
        <div class="row wrap small" role="group" aria-label="Levels that bring a trait">
          A hero gains a trait at level
          <label v-for="level in tables.levels.length - 1" :key="level" class="row gap-4"
            ><input v-model="tables.traitsAt" type="checkbox" :value="level + 1" />{{ level + 1 }}</label
          >
        </div>
      </template>
      <div v-else class="field-grid">
        <NumberField v-model:value="tables.spoils" label="Spoils of a victory" :max="1000" />
      </div>
    </template>
  </section>
  <section class="field-grid gap-6 line-above">
    <NumberField v-model:value="tables.ransom" label="Ransom for each level" :max="1000" />
  </section>
</template>

<style scoped>
section {
  padding-top: 10px;
}
.honour {
  display: grid;
  grid-template-columns: minmax(0, 1fr) repeat(4, 96px) auto auto;
}
.honour .row {
  height: 32px;
}
</style>
