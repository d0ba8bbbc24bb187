<script setup lang="ts">
import type { Annotated } from '@shared/campaign/record/campaign';
import type { Counter } from '@shared/campaign/template/common';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { useCampaign } from '../campaign-store';

defineProps<{ on: Counter['on'] }>();
const tags = defineModel<Annotated['tags']>('tags', { required: true });
const counters = defineModel<Annotated['counters']>('counters', { required: true });

const MOST = 1_000_000;

const store = useCampaign();

function retag(text: string): void {
  tags.value = [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean);
}
</script>

<template>
  <template v-for="{ id, name, on: kind } in store.campaign.course.counters" :key="id">
    <NumberField
      v-if="kind === on"
      :label="name"
      :value="counters[id] ?? 0"
      :min="-MOST"
      :max="MOST"
      @change="counters = { ...counters, [id]: $event }"
    />
  </template>
  <TextField label="Tags, with commas between" :value="tags.join(', ')" :longest="1000" @change="retag" />
</template>
