<script setup lang="ts">
import { computed } from 'vue';
import { cardName, isFlip } from '@shared/core/dice/fate-deck';
import { cardPicture } from '@shared/scene/arena/card';
import { dieShape } from '@shared/scene/dice';
import { box, type Picture } from '@shared/scene/shapes';
import ScenePicture from './ScenePicture.vue';

/** A face of the fate deck is drawn as its card, and 0 as a card face down. */
const {
  face,
  size = 20,
  sides = 6,
} = defineProps<{ face: number; size?: number; sides?: number; faint?: boolean }>();

const card = computed(() => isFlip({ sides }));
const label = computed(() =>
  !card.value ? `a die showing ${face}` : face === 0 ? 'a card face down' : `the ${cardName(face)}`,
);
const picture = computed<Picture>(() =>
  card.value ? cardPicture(face) : { shapes: [dieShape(face, sides)], bounds: box(-1.1, -1.1, 2.35, 2.35) },
);
</script>

<template>
  <ScenePicture
    :picture
    :label
    :style="{ width: `${size}px`, height: `${card ? size * 1.38 : size}px`, opacity: faint ? 0.45 : 1 }"
  />
</template>
