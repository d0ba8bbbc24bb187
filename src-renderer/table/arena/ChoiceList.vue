<script setup lang="ts">
import { computed } from 'vue';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import ChoiceButton from '../match/ChoiceButton.vue';
import OddsTip from '../match/OddsTip.vue';
import type { FighterChoice } from './choice';

const props = defineProps<{ choices: readonly FighterChoice[] }>();
const emit = defineEmits<{ choose: [choice: FighterChoice] }>();
const lit = defineModel<string | null>('lit', { required: true });

const KEY_CAPS: Record<string, string> = { arrowup: '↑', arrowdown: '↓', arrowleft: '←', arrowright: '→' };
const shown = computed(() => props.choices.find(({ id }) => id === lit.value));

useHotkeys((event) => {
  const choice =
    isPlain(event) && !event.repeat
      ? props.choices.find(({ key }) => key === event.key.toLowerCase())
      : undefined;
  if (choice) emit('choose', choice);
  return choice !== undefined;
});
</script>

<template>
  <section class="choices flex-column gap-4" aria-label="Your choice">
    <slot />
    <ChoiceButton
      v-for="choice in choices"
      :key="choice.id"
      v-model:lit="lit"
      :choice
      :key-cap="KEY_CAPS[choice.key] ?? choice.key.toUpperCase()"
      @click="emit('choose', choice)"
    />
    <p v-if="choices.length === 0" class="idle soft small">
      When a choice is yours, it shows here with its odds.
    </p>
    <OddsTip v-if="shown && (shown.odds.length > 0 || shown.note)" :label="shown.label" :lines="shown.odds">
      <small>{{ shown.note }}</small>
    </OddsTip>
  </section>
</template>

<style scoped>
.choices {
  position: relative;
  flex: none;
  min-height: 254px;
  padding: 9px 10px;
  border-bottom: 1px solid var(--line);
}
.choice {
  min-height: 30px;
  padding: 0 6px 0 10px;
}
.idle {
  margin: auto 30px;
  text-align: center;
}
</style>
