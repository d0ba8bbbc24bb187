<script setup lang="ts">
import { Pause, Play, StepForward } from '@lucide/vue';
import { isPlain, useHotkeys } from '../../../ui/hotkeys';
import { useCampaign } from '../campaign-store';
import { STOPS, useOnlooking } from './onlooking';
import SelectMenu from '../../../ui/SelectMenu.vue';
const store = useCampaign();
const onlooking = useOnlooking();

useHotkeys((press) => {
  if (!isPlain(press) || press.repeat || press.key.toLowerCase() !== 'e') return false;
  onlooking.pause();
  void onlooking.step();
  return true;
});
</script>

<template>
  <div class="stack gap-6">
    <div class="row">
      <AppButton v-if="onlooking.running" primary class="grow" :icon="Pause" @click="onlooking.pause()"
        >Pause</AppButton
      >
      <AppButton v-else primary class="grow" :icon="Play" @click="onlooking.run()">Let history run</AppButton>
      <AppButton
        :icon="StepForward"
        aria-keyshortcuts="E"
        :disabled="store.busy || onlooking.running"
        data-once
        @click="onlooking.step()"
      >
        {{ store.front ? 'Pass this by' : 'Play the turn' }}<kbd aria-hidden="true">E</kbd>
      </AppButton>
    </div>
    <SelectMenu
      label="When to stop"
      :value="onlooking.stop"
      :choices="STOPS"
      @change="onlooking.stop = $event"
    />
  </div>
</template>
