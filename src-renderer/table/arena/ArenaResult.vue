<script setup lang="ts">
import type { Look } from '@shared/scene/arena/look';
import FighterPortrait from './FighterPortrait.vue';

defineProps<{
  fighters: readonly { name: string; look: Look; colour: string; state: string; fallen: boolean }[];
}>();
</script>

<template>
  <ul class="row wrap">
    <li v-for="(fighter, index) in fighters" :key="index">
      <FighterPortrait
        :look="fighter.look"
        :colour="fighter.colour"
        :fallen="fighter.fallen"
        :size="fighters.length > 2 ? 70 : 120"
      />
      <strong class="clip">{{ fighter.name }}</strong>
      <span class="chip" :class="fighter.fallen ? 'bad' : 'good'">{{ fighter.state }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  justify-content: center;
  gap: 12px;
}
li {
  display: grid;
  justify-items: center;
  gap: 3px;
  width: 150px;
}
strong {
  max-width: 100%;
}
</style>
