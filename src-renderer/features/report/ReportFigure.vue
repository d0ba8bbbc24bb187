<script setup lang="ts">
import { Copy, Trash2 } from '@lucide/vue';
import { NodeViewWrapper, nodeViewProps } from '@tiptap/vue-3';
import { computed, inject, ref } from 'vue';
import { MOST_CAPTION } from '@shared/report/edits';
import type { Picture } from '@shared/scene/shapes';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import IconButton from '../../ui/IconButton.vue';
import { REPORT } from './context';
import { pieceOf } from './document';

const props = defineProps(nodeViewProps);
const report = inject(REPORT);

/** Without its caption, so that typing one does not draw the picture again. */
const identity = computed(() => JSON.stringify({ ...pieceOf(props.node), caption: '', was: null }));
const figure = computed(() => {
  const block = report?.manuscript.value.blockOf(JSON.parse(identity.value));
  return block?.kind === 'figure' ? block : null;
});

/** Its shape is known only once it has come into view and been described. */
const aspect = ref(1.5);
const drawing = computed(() => {
  const shown = figure.value;
  if (!shown || !('draw' in shown)) return null;
  let described: Picture | undefined;
  const draw = (): Picture => (described ??= shown.draw());
  return { draw, underlay: shown.underlay };
});

const picture = computed(() => {
  const { draw } = drawing.value ?? {};
  return draw && ((): Picture => measured(draw()));
});

function measured(described: Picture): Picture {
  aspect.value = described.bounds.width / described.bounds.height;
  return described;
}

function caption({ target }: Event): void {
  props.updateAttributes({ caption: (target as HTMLInputElement).value });
}
</script>

<template>
  <NodeViewWrapper as="figure" class="atom">
    <img
      v-if="figure && 'photograph' in figure"
      class="art"
      data-drag-handle
      :src="`/pictures/${figure.photograph}`"
      :alt="node.attrs.caption || 'A photograph'"
    />
    <CanvasPicture
      v-else-if="picture"
      class="art drawn"
      data-drag-handle
      :picture
      :label="node.attrs.caption || 'A picture'"
      :style="{
        aspectRatio: aspect,
        backgroundImage: drawing?.underlay && `url(/pictures/${drawing.underlay})`,
      }"
    />
    <p v-else class="soft small">This picture belongs to another report, and will be left out.</p>
    <figcaption class="row">
      <input
        class="grow small"
        aria-label="Caption"
        placeholder="No caption"
        :maxlength="MOST_CAPTION"
        :value="node.attrs.caption"
        @input="caption"
      />
      <IconButton
        :icon="Copy"
        label="Copy picture"
        title="Copy picture"
        @click="report?.copy(getPos() ?? 0)"
      />
      <IconButton :icon="Trash2" label="Drop picture" title="Drop picture" @click="deleteNode()" />
    </figcaption>
  </NodeViewWrapper>
</template>

<style scoped>
figure {
  display: grid;
  justify-items: center;
  gap: 6px;
}
figcaption {
  width: 100%;
}
input {
  border-color: transparent;
  background: none;
  font-style: italic;
}
input:hover,
input:focus {
  border-color: var(--line);
}
.art {
  max-width: 100%;
  max-height: 520px;
  border-radius: 4px;
  cursor: grab;
}
.drawn {
  width: 100%;
  background-position: center;
  background-repeat: no-repeat;
  background-size: contain;
}
</style>
