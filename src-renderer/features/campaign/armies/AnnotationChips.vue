<script setup lang="ts">
import type { Annotated } from '@shared/campaign/record/campaign';
import type { Counter } from '@shared/campaign/template/common';
import { useCampaign } from '../campaign-store';

defineProps<{ holder: Annotated; on: Counter['on'] }>();

const store = useCampaign();
</script>

<template>
  <template v-for="{ id, name, on: kind } in store.campaign.course.counters" :key="id">
    <span v-if="kind === on" class="chip"
      >{{ name }} <strong>{{ holder.counters[id] ?? 0 }}</strong></span
    >
  </template>
  <span v-for="tag in holder.tags" :key="tag" class="chip">{{ tag }}</span>
</template>
