<script setup lang="ts">
import { edited } from '@shared/designer/document/edits';
import { renaming } from '@shared/designer/forms/naming';
import type { Named } from '@shared/designer/forms/uses';
import { useDesigner } from '../designer';
import TypedText from './TypedText.vue';

/** A name that can be typed over, and is then changed wherever it is used. */
const props = defineProps<{ named: Named; noun: string }>();
const { apply } = useDesigner();

function rename(typed: string): boolean {
  return apply((text) => edited(text, renaming(props.named, typed)));
}
</script>

<template>
  <TypedText
    class="name"
    :aria-label="`Name of the ${noun} ${named.name}`"
    :value="named.name"
    :take="rename"
    maxlength="60"
  />
</template>

<style scoped>
.name {
  max-width: 100%;
  min-height: 26px;
  padding: 0 5px;
  border-color: transparent;
  border-bottom: 1px dashed var(--line-strong);
  border-radius: 4px 4px 0 0;
  background: none;
  color: var(--accent-ink);
  font: inherit;
  font-weight: 700;
  line-height: 1.4;
  text-overflow: ellipsis;
  field-sizing: content;
}
.name:hover {
  background: var(--gold-wash);
}
</style>
