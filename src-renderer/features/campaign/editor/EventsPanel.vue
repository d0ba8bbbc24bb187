<script setup lang="ts">
import { campaignSupportOf } from '@shared/campaign/rule-sets';
import { periodOf } from '@shared/campaign/template/periods';
import { sidesIn } from '@shared/campaign/template/template';
import { useCatalog } from '../../../client/catalog';
import EventTable from '../choices/EventTable.vue';
import { usePlanEditor } from './plan-editor';
const { plan, change } = usePlanEditor();
</script>

<template>
  <div class="stack gap-4">
    <p class="soft small">
      One is drawn for each {{ plan.shape === 'map' ? 'turn' : 'battle' }} after the first.
    </p>
    <EventTable
      :events="plan.events ?? []"
      :standard="periodOf(campaignSupportOf(useCatalog(), plan)).events"
      :sides="sidesIn(plan)"
      @change="change({ ...plan, events: $event })"
    />
  </div>
</template>
