<script setup lang="ts">
import { signed } from '@shared/core/words';
import type { Effect } from '@shared/season/event-cards';

defineProps<{ label: string }>();
const effect = defineModel<Effect>({ required: true });

const STEPS = { horses: 'Horses', driver: 'Driver', car: 'Car', rivalDriver: 'Rival’s driver' } as const;

function set(changes: Partial<Effect>): void {
  effect.value = { ...effect.value, ...changes };
}

const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;
</script>

<template>
  <div class="stack gap-6" role="group" :aria-label="label">
    <label class="field"
      ><span>{{ label }}</span
      ><input :value="effect.text" @input="set({ text: valueIn($event) })"
    /></label>
    <div class="row wrap gap-12 small">
      <label class="row gap-4">
        Denarii<input
          type="number"
          step="any"
          placeholder="0"
          :value="effect.money"
          @change="set({ money: Number(valueIn($event)) || undefined })"
        />
      </label>
      <label v-for="(name, key) in STEPS" :key class="row gap-4">
        {{ name }}
        <select :value="effect[key] ?? 0" @change="set({ [key]: Number(valueIn($event)) || undefined })">
          <option v-for="step in [1, 0, -1]" :key="step" :value="step">{{ signed(step) }}</option>
        </select>
      </label>
      <label class="row gap-4">
        <input
          type="checkbox"
          :checked="effect.grudge"
          @change="set({ grudge: !effect.grudge || undefined })"
        />A grudge
      </label>
    </div>
  </div>
</template>

<style scoped>
input[type='number'] {
  width: 72px;
}
</style>
