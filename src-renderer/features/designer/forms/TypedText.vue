<script setup lang="ts">
import { ref } from 'vue';
import { unlessRefused } from '@shared/core/refusal';

/**
 * `take` says whether the game changed, and may refuse. A `live` field is taken at each key that leaves it sound, and all
 * of that is one step to undo. Esc puts back what was there.
 */
const props = defineProps<{
  value: string;
  take: (typed: string, merge: boolean) => boolean;
  live?: boolean;
  lines?: boolean;
}>();
const typed = ref<string | null>(null);
let [original, hasChanged] = ['', false];

function hand(text: string): void {
  hasChanged = props.take(text, hasChanged) || hasChanged;
}

function type({ target }: Event): void {
  if (typed.value === null) [original, hasChanged] = [props.value, false];
  const text = (typed.value = (target as HTMLInputElement).value);
  if (props.live) unlessRefused(() => hand(text));
}

function finish(text: string | null = typed.value): void {
  if (text === null) return;
  typed.value = null;
  try {
    hand(text);
  } catch (error) {
    if (hasChanged) hand(original);
    throw error;
  }
}

function cancel(): void {
  if (typed.value !== null && hasChanged) unlessRefused(() => hand(original));
  typed.value = null;
}
</script>

<template>
  <textarea v-if="lines" :value="typed ?? value" @input="type" @blur="finish()" />
  <input
    v-else
    :value="typed ?? value"
    @input="type"
    @blur="finish()"
    @keydown.enter="finish()"
    @keydown.esc="cancel"
    @focus="($event.target as HTMLInputElement).select()"
  />
</template>
