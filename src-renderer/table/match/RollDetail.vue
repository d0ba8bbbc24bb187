<script setup lang="ts">
import { computed } from 'vue';
import type { Modifier, Roll } from '@shared/core/dice/roll';
import { counted, sentenceCase, signed } from '@shared/core/words';
import DiceRow from '../../ui/DiceRow.vue';
import { useMatch } from './match-store';

const { roll } = defineProps<{ roll: Roll }>();
const store = useMatch();

function label(code: string): string {
  return store.rules?.labels[code] ?? code;
}

function effectOf({ add, edge, dice, reroll, need, times }: Modifier): string {
  const short = (amount: number): number => Math.round(amount * 100) / 100;
  const effects = [
    add && signed(short(add)),
    edge,
    dice && `${signed(short(dice))} ${Math.abs(dice) === 1 ? 'die' : 'dice'}`,
    reroll && `reroll ${reroll}`,
    need && `needs ${short(Math.abs(need))} ${need > 0 ? 'more' : 'less'}`,
    times !== undefined && `×${short(times)}`,
  ];
  return effects.filter(Boolean).join(', ');
}

const side = computed(() => store.sides.find(({ id }) => id === roll.side));
const verdict = computed(() => {
  if (roll.needs === undefined) return `Total ${roll.total}`;
  const needs = `${roll.needs} or ${roll.under ? 'less' : 'more'}`;
  if (roll.each) return `Each needed ${needs}: ${counted(roll.total, 'success', 'successes')}`;
  const overruled = roll.passed !== (roll.under ? roll.total <= roll.needs : roll.total >= roll.needs);
  const why = overruled ? ` on a natural ${roll.faces.join(' and ')}` : '';
  return `${roll.total}, needing ${needs}: ${roll.passed ? 'passed' : 'failed'}${why}`;
});
</script>

<template>
  <div class="stack gap-2">
    <strong>{{ side ? `${side.name}: ${label(roll.name)}` : sentenceCase(label(roll.name)) }}</strong>
    <div class="row wrap">
      <span class="row wrap gap-2">
        <DiceRow :faces="roll.faces" :sides="roll.sides" :size="26" :each="roll.each" />
      </span>
      <span>{{ verdict }}</span>
    </div>
    <div v-if="roll.dropped" class="row wrap soft gap-2">
      Set aside&nbsp;<DiceRow :faces="roll.dropped" :sides="roll.sides" faint />
    </div>
    <div v-if="roll.modifiers.length > 0 || roll.typed || roll.secondTry" class="row wrap gap-2">
      <span
        v-for="(modifier, index) in roll.modifiers"
        :key="index"
        class="chip"
        :class="{ gold: modifier.house }"
        >{{ modifier.house ? modifier.reason : label(modifier.reason) }}: {{ effectOf(modifier) }}</span
      >
      <span v-if="roll.secondTry" class="chip">a reroll</span>
      <span v-if="roll.typed" class="chip gold">real dice</span>
    </div>
  </div>
</template>
