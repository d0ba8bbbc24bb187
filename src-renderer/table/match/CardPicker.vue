<script setup lang="ts">
import { cardName, DECK_SIZE, FULL_DECK, type Card } from '@shared/core/dice/fate-deck';
import DieFace from '../../ui/DieFace.vue';

defineEmits<{ pick: [card: Card] }>();
</script>

<template>
  <div class="deck">
    <button
      v-for="card in FULL_DECK"
      :key="card"
      type="button"
      :aria-label="`Turned the ${cardName(card)}`"
      :style="{
        gridColumn: card > 52 ? 14 : ((card - 1) % 13) + 1,
        gridRow: card > 52 ? card - 52 : Math.ceil(card / 13),
      }"
      @click="$emit('pick', card)"
    >
      <DieFace :face="card" :sides="DECK_SIZE" :size="26" />
    </button>
  </div>
</template>

<style scoped>
.deck {
  display: grid;
  justify-content: center;
  gap: 2px 8px;
}
</style>
