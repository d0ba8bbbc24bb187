<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { computed } from 'vue';
import { scenarioPicture } from '../../table/battle/picture';
import CanvasPicture from '../../ui/CanvasPicture.vue';
import DraftPicture from './DraftPicture.vue';
import type { ScenarioOffer } from './scenario-groups';

const props = defineProps<{ battle: ScenarioOffer; chosen: boolean }>();
defineEmits<{ choose: [] }>();

const clash = computed(() => {
  const { builtIn } = props.battle;
  return builtIn && (() => scenarioPicture(builtIn));
});
</script>

<template>
  <label class="card tile">
    <input class="unseen" type="radio" name="scenario" :checked="chosen" @change="$emit('choose')" />
    <CanvasPicture v-if="clash" :picture="clash" cover class="picture" />
    <DraftPicture v-else :draft="battle.draft" cover class="picture" />
    <span v-if="battle.builtIn?.lesson" class="chip gold lesson"
      ><GraduationCap :size="14" />Learn the rules</span
    >
    <span class="words">
      <strong>{{ battle.name }}</strong>
      <span class="soft small clip">{{ battle.summary }}</span>
    </span>
  </label>
</template>

<style scoped>
.picture {
  aspect-ratio: 1.5;
  background: var(--sunken);
}
.lesson {
  position: absolute;
  top: 7px;
  left: 7px;
  box-shadow: var(--shadow);
}
strong {
  display: block;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
</style>
