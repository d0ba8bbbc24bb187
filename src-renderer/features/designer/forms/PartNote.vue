<script setup lang="ts">
import { textAt } from '@shared/designer/document/values';
import { withNote } from '@shared/designer/forms/changing';
import type { Path } from '@shared/engine/file/faults';
import { GAME_LIMITS } from '@shared/engine/file/limits';
import { useDesigner } from '../designer';
import TypedText from './TypedText.vue';

/** The author's own prose, for the rulebook. */
defineProps<{ path: Path; title: string }>();
const { apply, root } = useDesigner();
</script>

<template>
  <TypedText
    class="note"
    :aria-label="`Your words on ${title}`"
    placeholder="Your own words for the rulebook"
    :maxlength="GAME_LIMITS.about"
    :value="textAt(root, [...path, 'about'])"
    :take="(typed, merge) => apply((text) => withNote(text, path, typed), merge)"
    live
    lines
  />
</template>

<style scoped>
.note {
  width: 100%;
  border-color: var(--line);
  background: none;
  font: italic 15px/1.4 var(--font-prose);
  resize: none;
  field-sizing: content;
}
</style>
