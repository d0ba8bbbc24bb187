<script setup lang="ts">
import type { Side } from '@shared/core/side';
import PlayerSelect from '../../ui/PlayerSelect.vue';
import SideBadge from '../../ui/SideBadge.vue';
import type { Seating } from '../match/begin';
import RealDiceSwitch from '../match/RealDiceSwitch.vue';

defineProps<{ sides: readonly Side[] }>();
const seating = defineModel<Seating>({ required: true });
</script>

<template>
  <div v-for="(side, index) in sides" :key="side.id" class="row">
    <SideBadge :side="side" :size="28" />
    <strong class="grow clip">{{ side.name }}</strong>
    <PlayerSelect
      :side="side.name"
      :player="seating.players[index] ?? ''"
      @change="seating = { ...seating, players: seating.players.with(index, $event) }"
    />
  </div>
  <RealDiceSwitch
    :model-value="seating.realDice"
    @update:model-value="seating = { ...seating, realDice: $event }"
  />
</template>
