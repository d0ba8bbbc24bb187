<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { mapNumber } from '../campaign-offers';
const seed = defineModel<string>({ required: true });
</script>

<template>
  <div class="row align-bottom">
    <label class="grow captioned"
      ><span class="caption">Map number</span><input v-model.lazy="seed" maxlength="40"
    /></label>
    <AppButton :icon="Dices" aria-label="Another map" title="Another map" @click="seed = mapNumber()" />
  </div>
</template>
