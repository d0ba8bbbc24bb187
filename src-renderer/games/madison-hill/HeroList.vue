<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '@shared/core/words';
import { chanceOfOrder, deafness, heroWith, orderInWords } from '@shared/games/madison-hill';
import { unitOf } from '@shared/kit/forces';
import type { HillControls } from './controls';

/** Each hero who has something to say this turn, and what he has been told. */
const { controls } = defineProps<{ controls: HillControls }>();

const DEAFNESS: Record<string, string> = { broken: 'Broken', disrupted: 'Disrupted', 'in-melee': 'In melee' };

const rows = computed(() => {
  const { value: state } = controls.state;
  return controls.free.value.map((id) => {
    const body = unitOf(state, id);
    const hero = heroWith(state, body) ?? body;
    const given = state.commands.find(({ unit }) => unit === id || unit === hero.id);
    const chance =
      given?.unit === hero.id || deafness(state, body)
        ? 1
        : chanceOfOrder(state, body, controls.houseRules.value);
    const odds = chance < 1 ? percent(chance) : '';
    const deaf = deafness(state, body)?.refusal.code;
    const idle = deaf ? (DEAFNESS[deaf] ?? 'Cannot order') : odds ? `Obeyed ${odds}` : 'Needs no roll';
    return {
      id,
      name: hero.name,
      given,
      words: given ? `${orderInWords(state, given.order)} ${odds}` : idle,
    };
  });
});
</script>

<template>
  <ul aria-label="Your heroes">
    <li v-for="{ id, name, given, words } in rows" :key="id">
      <button class="hoverable" type="button" @click="controls.select([id])">
        <strong class="clip">{{ name }}</strong>
        <span class="figure clip" :class="given ? 'given' : 'soft'">{{ words }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
button {
  display: grid;
  grid-template-columns: minmax(5rem, 1fr) auto;
  gap: 0.5rem;
  width: 100%;
  padding: 0.15rem 0.35rem;

  font-size: 0.85rem;
  line-height: 1.25;
}

.given {
  color: var(--accent-ink);
  font-weight: 600;
}
</style>
