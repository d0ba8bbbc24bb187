<script setup lang="ts">
import { campaignRules } from '@shared/campaign/rulebook';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';

defineProps<{ rule: string }>();
</script>

<template>
  <RuleTerm :rules="{ rulebook: campaignRules }" :rule><slot /></RuleTerm>
</template>
