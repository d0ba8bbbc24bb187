<script setup lang="ts">
import ScenarioPicture from '../../games/ScenarioPicture.vue';
import DraftPicture from './DraftPicture.vue';
import type { Offer } from './shelves';

defineProps<{ battle: Offer; chosen: boolean }>();
defineEmits<{ choose: [] }>();
</script>

<template>
  <label class="card tile">
    <input class="unseen" type="radio" name="scenario" :checked="chosen" @change="$emit('choose')" />
    <ScenarioPicture v-if="battle.builtIn" :scenario="battle.builtIn" class="picture" />
    <DraftPicture v-else :draft="battle.draft" cover class="picture" />
    <span class="words">
      <strong class="clip">{{ battle.name }}</strong>
      <span class="soft small clip">{{ battle.summary }}</span>
    </span>
  </label>
</template>

<style scoped>
.picture {
  aspect-ratio: 2.1;
}
</style>
