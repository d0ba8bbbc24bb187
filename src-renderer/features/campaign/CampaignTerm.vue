<script setup lang="ts">
import { campaignRules } from '@shared/campaign/rulebook';
import { useCatalog } from '../../client/catalog';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';

defineProps<{ rule: string }>();
</script>

<template>
  <RuleTerm :rules="{ rulebook: campaignRules(useCatalog()) }" :rule><slot /></RuleTerm>
</template>
