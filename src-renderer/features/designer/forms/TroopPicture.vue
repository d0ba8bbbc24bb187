<script setup lang="ts">
import { computed } from 'vue';
import { keysAt } from '@shared/designer/document/values';
import { counterpartOf } from '@shared/designer/forms/counterpart';
import { SEATED_SIDES } from '@shared/engine/shown/scenarios';
import { figuresOf } from '@shared/engine/shown/figures';
import { regimentPicture } from '@shared/scene/table/regiment';
import CanvasPicture from '../../../ui/CanvasPicture.vue';
import { useDesigner } from '../designer';

const props = defineProps<{ index: number }>();
const { sound, root } = useDesigner();
const figures = computed(() => {
  const referee = sound.value?.rules.referee;
  const troop = counterpartOf(keysAt(root.value, ['troops']), props.index, referee?.game.troops ?? []);
  return referee && troop ? JSON.stringify(figuresOf(referee, referee.stances.of(troop), false)) : null;
});
const picture = computed(() => {
  const drawn = figures.value;
  return (
    drawn && (() => regimentPicture({ ...JSON.parse(drawn), x: 0, y: 0, facing: 0, livery: SEATED_SIDES[0] }))
  );
});
</script>

<template>
  <span class="grass"><CanvasPicture v-if="picture" :picture /></span>
</template>

<style scoped>
.grass {
  display: grid;
  flex: none;
  border-radius: var(--radius);
  background: radial-gradient(#8a9c52, #6f8442);
}
</style>
