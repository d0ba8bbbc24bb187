<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '@shared/core/words';
import { chanceOfOrder, deafness, heroWith } from '@shared/games/madison-hill';
import OrderButtons from '../../table/battle/OrderButtons.vue';
import type { HillControls } from './controls';
import type { OrderChoice, Ordering } from './ordering';

const { controls, ordering } = defineProps<{ controls: HillControls; ordering: Ordering }>();
const emit = defineEmits<{ focusTable: [] }>();
const { choices, picked, menu, tried } = ordering;

const hint = computed(() => {
  const { state, houseRules } = controls;
  if (!picked.value) return 'Drag a regiment that has a hero, or click it.';
  if (menu.value === 'hero') return 'A hero needs no roll for this.';
  if (menu.value === 'charge' || menu.value === 'shoot')
    return 'Choose here, or click the enemy on the table.';
  const deaf = deafness(state.value, picked.value);
  if (deaf) return deaf.refusal.message;
  const hero = heroWith(state.value, picked.value);
  const chance = percent(chanceOfOrder(state.value, picked.value, houseRules.value));
  return hero ? `${hero.name} is obeyed: ${chance}.` : 'A hero alone needs no roll.';
});

function choose(choice: OrderChoice): void {
  choice.run();
  emit('focusTable');
}
</script>

<template>
  <OrderButtons
    :choices
    :hint
    @choose="choose"
    @try="(choice: OrderChoice | null) => (tried = choice?.given ?? null)"
  />
</template>
