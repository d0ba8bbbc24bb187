<script setup lang="ts">
import { newCampaign } from '@shared/campaign/course/founding';
import type { Plan } from '@shared/campaign/plan/plan';
import { useCatalog } from '../../../client/catalog';
import ChainMap from '../ChainMap.vue';
import PlanPicture from '../editor/PlanPicture.vue';

/** A chain or a map as it stands before the first battle. */
defineProps<{ template: Plan }>();

const catalog = useCatalog();
</script>

<template>
  <ChainMap v-if="template.shape === 'chain'" :campaign="newCampaign(catalog, template)" :chain="template" />
  <PlanPicture v-else :plan="template" />
</template>
