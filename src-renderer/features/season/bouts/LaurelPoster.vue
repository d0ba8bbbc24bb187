<script setup lang="ts">
import { emblemShape } from '@shared/scene/emblems';
import { box } from '@shared/scene/shapes';
import type { Team } from '@shared/season/season';
import ScenePicture from '../../../ui/ScenePicture.vue';
import TeamPortrait from './TeamPortrait.vue';

defineProps<{ champions: readonly Team[] }>();
const WREATH = { shapes: [emblemShape('laurel', '#e2b957')], bounds: box(-1, -1, 2, 2) };
</script>

<template>
  <div class="laurels">
    <ScenePicture :picture="WREATH" class="wreath" />
    <TeamPortrait
      v-for="team in champions.slice(0, 3)"
      :key="team.id"
      :team
      :size="champions.length > 1 ? 64 : 92"
      class="victor"
    />
  </div>
</template>

<style scoped>
.laurels {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  width: 100%;
  height: 200px;
  border-radius: var(--radius);
  background: radial-gradient(#7a2a20, var(--wood));
}
.wreath {
  position: absolute;
  inset: 6px;
}
.victor {
  position: relative;
}
</style>
