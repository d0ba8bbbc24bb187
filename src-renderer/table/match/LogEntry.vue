<script setup lang="ts">
import { Keyboard } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { LogLine } from '@shared/core/rules/narration';
import { paragraphIn } from '@shared/kit/rulebook';
import DieFace from '../../ui/DieFace.vue';
import RuleParagraph from '../rulebook/RuleParagraph.vue';
import { useLengths } from './lengths';
import { useMatch } from './match-store';
import RollDetail from './RollDetail.vue';
import { useRuleLookup } from './rule-lookup';

const { line } = defineProps<{ line: LogLine; lit?: boolean }>();
// Declared, so that the log need not hand each line fresh listeners, which would redraw them all for every new one.
defineEmits<{ point: [pieces: readonly string[]] }>();

/** More than this are left for when the line is opened. */
const DICE_IN_LINE = 4;

const store = useMatch();
const inUserUnit = useLengths();
const lookedUp = useRuleLookup();
const open = ref(false);
const colour = computed(() => store.sides.find(({ id }) => id === line.side)?.colour);
const faces = computed(() =>
  (line.rolls ?? []).flatMap(({ faces, sides }) => faces.map((face) => ({ face, sides }))),
);
const houseRules = computed(() => [
  ...new Set(
    (line.rolls ?? []).flatMap(({ modifiers }) => modifiers.filter((it) => it.house).map((it) => it.reason)),
  ),
]);
const paragraph = computed(() => paragraphIn(store.rules?.rulebook ?? [], line.rule));
const opens = computed(
  () => faces.value.length > 0 || line.details !== undefined || paragraph.value !== undefined,
);
</script>

<template>
  <div
    class="entry"
    :class="{ open, lit, aside: line.aside }"
    :style="{ borderColor: colour }"
    @focusin="$emit('point', line.pieces ?? [])"
    @focusout="$emit('point', [])"
    @pointerenter="$emit('point', line.pieces ?? [])"
    @pointerleave="$emit('point', [])"
  >
    <component
      :is="opens ? 'button' : 'p'"
      class="line"
      :aria-expanded="opens ? open : undefined"
      @click="open = opens && !open"
    >
      <span class="grow"
        >{{ inUserUnit(line.text) }}
        <span v-for="name in houseRules" :key="name" class="chip gold house">{{ name }}</span></span
      >
      <Keyboard
        v-if="line.rolls?.some((roll) => roll.typed)"
        :size="14"
        class="soft"
        role="img"
        aria-hidden="false"
        aria-label="typed from real dice"
      />
      <span v-if="faces.length <= DICE_IN_LINE" class="dice"
        ><DieFace v-for="(die, index) in faces" :key="index" v-bind="die"
      /></span>
      <span v-else class="chip">{{ faces.length }} dice</span>
    </component>
    <div v-if="open" class="stack detail">
      <p v-if="line.details" class="details soft">
        <span v-for="(detail, index) in line.details" :key="index">{{ inUserUnit(detail) }}</span>
      </p>
      <RollDetail v-for="(roll, index) in line.rolls" :key="index" :roll />
      <template v-if="paragraph && store.rules">
        <RuleParagraph :paragraph :book="store.rules" compact brief />
        <button type="button" class="link small" @click="lookedUp = paragraph.id">In the rulebook ›</button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.entry {
  margin: 1px 0;
  border-left: 4px solid transparent;
  font-size: 13px;
}
.entry.aside {
  color: var(--ink-soft);
  font-family: var(--font-prose);
  font-size: 14px;
  font-style: italic;
}
.entry.lit {
  background: var(--gold-wash);
}
.entry.open,
.entry:has(button:hover) {
  background: var(--raised);
}
.line {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 100%;
  padding: 2px 8px;
  outline-offset: -2px;
  overflow-wrap: anywhere;
}
.house {
  white-space: normal;
}
.dice {
  display: flex;
}
.details {
  display: grid;
  gap: 2px;
}
.detail {
  gap: 8px;
  padding: 4px 10px 10px 8px;
}
</style>
