<script setup lang="ts">
import { FlaskConical } from '@lucide/vue';
import { ref } from 'vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { BATTLE_COUNTS, USUAL_BATTLES, type Trial } from './trial';

/** Starts a run, and shows its progress. Without `texts` there is nothing that can be played. */
const { trial } = defineProps<{ trial: Trial; texts: readonly string[] | null; verb: string }>();
const { progress } = trial;
const games = ref(USUAL_BATTLES);
</script>

<template>
  <div v-if="progress" class="row">
    <span class="soft small figure"
      >{{ progress.played.toLocaleString('en') }} of {{ progress.wanted.toLocaleString('en') }} battles</span
    >
    <progress :value="progress.played" :max="progress.wanted" aria-label="Battles played" />
    <AppButton @click="trial.cancel()">Cancel</AppButton>
  </div>
  <div v-else class="row">
    <SelectMenu label="How many battles" :value="games" :choices="BATTLE_COUNTS" @change="games = $event" />
    <AppButton primary :icon="FlaskConical" :disabled="!texts" @click="texts && trial.run(texts, games)">{{
      verb
    }}</AppButton>
  </div>
</template>
