<script setup lang="ts">
import { computed } from 'vue';
import { cardName, DECK_SIZE, type Card } from '@shared/core/dice/fate-deck';
import { counted, sentenceCase, signed } from '@shared/core/words';
import { gearInWords } from '@shared/games/open-hand/arena';
import type { Duel, Fencer } from '@shared/games/open-hand/duel';
import { foeOf, isDown, isStunned, lookOf } from '@shared/games/open-hand/fencers';
import { WOUND_NAMES } from '@shared/games/open-hand/narration';
import { withCards } from '@shared/games/open-hand/rolls';
import { labels } from '@shared/games/open-hand/rulebook';
import FighterPortrait from '../../table/arena/FighterPortrait.vue';
import DiceRow from '../../ui/DiceRow.vue';
import DieFace from '../../ui/DieFace.vue';

/** One fencer at the edge of the ground: his condition, the roll that he has on the table, and his hand. */
const { duel, fencer } = defineProps<{ duel: Duel; fencer: Fencer; cheating: boolean }>();
defineEmits<{ cheat: [card: Card]; point: [card: Card | null] }>();

const troubles = computed(() =>
  [
    ...fencer.wounds.map((wound) => WOUND_NAMES[wound]),
    fencer.unconscious && 'unconscious',
    isStunned(duel, fencer) && 'stunned',
    foeOf(duel, fencer.id).holding && 'held',
    !fencer.armed && fencer.weapon.blows !== 'bare' && 'weapon down',
    fencer.cursed && 'cursed',
  ].filter((trouble) => trouble !== false),
);
const roll = computed(() => duel.contest?.rolls.find(({ side }) => side === fencer.id));
</script>

<template>
  <section class="board flex-column gap-8" :aria-label="fencer.name">
    <div class="plaque stack gap-4" :style="{ borderTopColor: fencer.colour }">
      <div class="row">
        <FighterPortrait :look="lookOf(fencer)" :colour="fencer.colour" :fallen="isDown(fencer)" :size="40" />
        <span class="grow">
          <h3 class="clip">{{ fencer.name }}</h3>
          <span class="faint"
            >Skill {{ fencer.skill }} ·
            {{ counted(fencer.fate, withCards(duel) ? 'token' : 'fate point') }}</span
          >
        </span>
      </div>
      <span class="faint">{{ gearInWords(fencer) }}</span>
      <div class="row wrap gap-2">
        <span v-for="trouble in troubles" :key="trouble" class="chip bad">{{ sentenceCase(trouble) }}</span>
        <span v-if="troubles.length === 0" class="chip good">Unhurt</span>
      </div>
    </div>
    <div v-if="roll" class="plaque roll stack gap-4">
      <div class="row">
        <span class="grow faces"><DiceRow :faces="roll.faces" :sides="roll.sides" :size="34" /></span>
        <strong class="total figure" :aria-label="`${labels[roll.name]}: ${roll.total}`">{{
          roll.total
        }}</strong>
      </div>
      <span v-for="({ reason, add }, at) in roll.modifiers" :key="at" class="row faint">
        <span class="grow clip">{{ sentenceCase(labels[reason] ?? reason) }}</span><span class="figure">{{
          add ? signed(add) : ''
        }}</span>
      </span>
    </div>
    <div class="hand" role="group" :aria-label="`${fencer.name}’s hand`">
      <button
        v-for="(card, at) in fencer.hand"
        :key="at"
        type="button"
        :disabled="!cheating"
        :aria-label="card ? `Cheat with the ${cardName(card)}` : 'A card face down'"
        :style="{ rotate: `${(at - (fencer.hand.length - 1) / 2) * 6}deg` }"
        @click="$emit('cheat', card)"
        @pointermove="cheating && $emit('point', card)"
        @pointerleave="$emit('point', null)"
      >
        <DieFace :face="card" :sides="DECK_SIZE" :size="card ? 56 : 42" />
      </button>
    </div>
  </section>
</template>

<style scoped>
.board {
  position: absolute;
  top: 10px;
  bottom: 48px;
  width: 188px;
  pointer-events: none;
}
.plaque {
  padding: 8px 9px;
  border-top: 4px solid var(--gold-bright);
  border-radius: var(--radius);
  background: var(--wood);
  color: var(--on-wood);
  box-shadow: var(--shadow-high);
}
.faint {
  color: var(--on-wood-soft);
  font-size: 11.5px;
  line-height: 1.3;
}
.roll {
  gap: 1px;
}
.faces {
  display: flex;
}
.total {
  font: 700 30px var(--font-display);
}
.hand {
  display: flex;
  justify-content: center;
  margin-top: auto;
}
.hand button {
  min-width: 0;
  opacity: 1;
  filter: drop-shadow(0 2px 3px #000000a0);
  transition: translate 0.15s;
}
.hand button:enabled {
  filter: drop-shadow(0 0 5px var(--gold-bright));
  translate: 0 -6px;
  pointer-events: auto;
}
.hand button:enabled:hover {
  translate: 0 -16px;
}
</style>
