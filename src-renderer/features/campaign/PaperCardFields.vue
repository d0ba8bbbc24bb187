<script setup lang="ts">
import { paperWorthOf } from '@shared/campaign/battle/paper-might';
import type { PaperUnit } from '@shared/campaign/real-table';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';

/** Might counts only on a map. */
defineProps<{ onMap: boolean }>();
const card = defineModel<PaperUnit>({ required: true });
const stats = defineModel<string>('stats', { required: true });
</script>

<template>
  <div class="field-grid">
    <TextField v-model:value="card.kind" label="Type" />
    <NumberField
      v-if="!card.isHero"
      v-model:value="card.strength"
      label="Full strength"
      :min="1"
      :max="1000"
    />
    <NumberField
      v-if="onMap && !card.isHero"
      v-model:value="card.might"
      label="Might"
      :blank="`${paperWorthOf({ name: card.name, kind: card.kind, profile: {} })}, by its type`"
      :min="1"
      :max="1000"
      @clear="card.might = undefined"
    />
    <NumberField
      v-model:value="card.points"
      label="Points"
      blank="None"
      :max="1_000_000"
      @clear="card.points = undefined"
    />
  </div>
  <label class="field">
    <span>Stats, one to a line</span>
    <textarea v-model="stats" rows="8" :placeholder="'Move: 6\nToughness: 4\nWeapons: pike, short sword'" />
  </label>
</template>
