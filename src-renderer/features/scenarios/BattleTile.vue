<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { GAMES } from '../../games';
import ScenarioPicture from '../../games/ScenarioPicture.vue';
import { useTurn } from '../../ui/turns';
import DraftPicture from './DraftPicture.vue';
import type { Offer } from './shelves';

defineProps<{ battle: Offer; chosen: boolean }>();
defineEmits<{ choose: [] }>();
const hasTurn = useTurn();
</script>

<template>
  <label class="card tile">
    <input class="unseen" type="radio" name="scenario" :checked="chosen" @change="$emit('choose')" />
    <span v-if="battle.builtIn && !hasTurn" class="picture blank" />
    <ScenarioPicture
      v-else-if="battle.builtIn && GAMES[battle.draft.rules]?.picture"
      :scenario="battle.builtIn"
      class="picture"
    />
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
}
.blank {
  display: block;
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
