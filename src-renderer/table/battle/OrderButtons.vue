<script setup lang="ts">
import { useLengths } from '../match/lengths';
import type { PanelButton } from './choices';

defineProps<{ choices: readonly PanelButton[]; hint: string }>();
defineEmits<{ choose: [choice: PanelButton]; try: [choice: PanelButton | null] }>();

const inUserUnit = useLengths();
</script>

<template>
  <section class="orders halves gap-4 line-above panel-part" aria-label="Your choice">
    <AppButton
      v-for="choice in choices"
      :key="choice.label + choice.key"
      class="selectable"
      :class="[choice.role ?? 'small', { primary: choice.role === 'main', small: choice.role === 'listed' }]"
      :disabled="choice.disabled"
      :aria-pressed="choice.pressed"
      :title="choice.why && inUserUnit(choice.why)"
      @click="$emit('choose', choice)"
      @pointerenter="$emit('try', choice)"
      @pointerleave="$emit('try', null)"
      @focus="$emit('try', choice)"
      @blur="$emit('try', null)"
    >
      <span class="grow clip">
        {{ inUserUnit(choice.label) }}
        <span v-if="choice.detail" class="detail soft figure">{{ inUserUnit(choice.detail) }}</span>
      </span>
      <kbd>{{ choice.key }}</kbd>
    </AppButton>
    <p v-if="hint" class="soft small hint centred">{{ hint }}</p>
  </section>
</template>

<style scoped>
.orders {
  align-content: center;
  min-height: 120px;
}
.button {
  padding-inline: 10px 7px;
}
.main,
.answer,
.listed,
.hint {
  grid-column: 1 / -1;
}
.answer {
  height: auto;
  min-height: 48px;
  padding-block: 4px;
  line-height: 1.3;
}
.detail {
  display: block;
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
}
</style>
