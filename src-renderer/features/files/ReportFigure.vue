<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { ref } from 'vue';
import type { Figure, FigureChoice } from '@shared/report/article';
import type { Picture } from '@shared/scene/shapes';
import CanvasPicture from '../../ui/CanvasPicture.vue';

const { figure, choice } = defineProps<{ figure: Figure; choice: FigureChoice }>();
const emit = defineEmits<{ change: [choice: FigureChoice]; copy: [] }>();

/** Its shape is known only once it has come into view and been described. */
const aspect = ref(1.5);
let described: Picture | undefined;

function draw(): Picture {
  if (!('draw' in figure)) throw new Error('A photograph is not drawn');
  described ??= figure.draw();
  aspect.value = described.bounds.width / described.bounds.height;
  return described;
}

function caption({ target }: Event): void {
  const { value } = target as HTMLInputElement;
  emit('change', { ...choice, caption: value === figure.caption ? null : value });
}
</script>

<template>
  <figure :class="{ omitted: !choice.shown }">
    <img
      v-if="'photograph' in figure"
      class="art"
      :src="`/pictures/${figure.photograph}`"
      :alt="figure.caption"
    />
    <CanvasPicture
      v-else
      class="art drawn"
      :picture="draw"
      :label="figure.caption"
      :style="{
        aspectRatio: aspect,
        backgroundImage: figure.underlay && `url(/pictures/${figure.underlay})`,
      }"
    />
    <figcaption class="row">
      <label class="row small">
        <input
          type="checkbox"
          :checked="choice.shown"
          @change="emit('change', { ...choice, shown: !choice.shown })"
        />
        Include
      </label>
      <input
        class="grow small"
        aria-label="Caption"
        placeholder="No caption"
        maxlength="500"
        :value="choice.caption ?? figure.caption"
        @input="caption"
      />
      <AppButton small :icon="Copy" @click="emit('copy')">Copy picture</AppButton>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  justify-items: center;
  gap: 8px;
  margin: 4px 0;
}
figcaption {
  width: 100%;
}
.art {
  max-width: 100%;
  border-radius: 4px;
}
.drawn {
  width: 100%;
  background-size: 100% 100%;
}
.omitted .art {
  width: 160px;
  opacity: 0.45;
}
</style>
