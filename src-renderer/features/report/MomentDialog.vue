<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { refThrottled } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { Moment } from '@shared/report/article';
import type { Picture } from '@shared/scene/shapes';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import IconButton from '../../ui/IconButton.vue';
import ModalDialog from '../../ui/ModalDialog.vue';

const { moments, add } = defineProps<{
  moments: readonly Moment[];
  canCloseIn: boolean;
  add: (moment: Moment, close: boolean) => void;
}>();

const REDRAW_MS = 120;

const index = ref(moments.length >> 1);
const close = ref(true);
const moment = computed(() => moments[index.value]);
const drawn = refThrottled(index, REDRAW_MS, true);
const picture = computed(() => {
  const [shown, isClose] = [moments[drawn.value], close.value];
  return shown && ((): Picture => shown.draw(isClose));
});
</script>

<template>
  <ModalDialog
    title="A picture from the replay"
    :width="760"
    verb="Add it"
    :typed="{}"
    :submit="() => moment && add(moment, close)"
  >
    <CanvasPicture v-if="picture" class="preview" :picture :label="moment?.caption" />
    <div class="row">
      <input
        v-model.number="index"
        class="grow"
        type="range"
        aria-label="Moment"
        min="0"
        :max="moments.length - 1"
      />
      <IconButton :icon="ChevronLeft" label="Earlier" :disabled="index === 0" @click="index--" />
      <IconButton
        :icon="ChevronRight"
        label="Later"
        :disabled="index === moments.length - 1"
        @click="index++"
      />
      <label v-if="canCloseIn" class="row small"><input v-model="close" type="checkbox" />Close in</label>
    </div>
    <p class="words small" role="status">{{ moment?.caption }}</p>
  </ModalDialog>
</template>

<style scoped>
.preview {
  height: min(400px, 48vh);
}
.words {
  height: 2.9em;
  overflow: hidden;
}
</style>
