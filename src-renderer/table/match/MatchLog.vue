<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import LogEntry from './LogEntry.vue';
import { useMatch } from './match-store';

defineProps<{ concerning?: string }>();
defineEmits<{ point: [pieces: readonly string[]] }>();

/** A long race has thousands of lines, so the older ones are drawn only when asked for. */
const PAGE = 120;
/** A match opens with no more than fill the panel. */
const AT_FIRST = 40;
const NEAR_THE_END = 60;

const store = useMatch();
const scroller = useTemplateRef('scroller');
const following = ref(true);

const entries = computed(() =>
  store.frames
    .slice(0, store.told)
    .flatMap(({ lines }, frame) => lines.map((line, index) => ({ line, key: `${frame}.${index}` }))),
);

const skipped = Math.max(0, entries.value.length - AT_FIRST);
const asked = ref(0);
const limit = computed(
  () => asked.value + Math.min(PAGE, Math.max(AT_FIRST, entries.value.length - skipped)),
);

/** Only the reader lets go of the end. A scroll that stops short because the log has just shrunk does not. */
function noteScroll(): void {
  const list = scroller.value;
  if (list) following.value ||= list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END;
}

function follow(): void {
  if (following.value) scroller.value?.scrollTo({ top: scroller.value.scrollHeight });
}

// Scrolling lays out the page, so it waits for the frame, which has to do that anyway.
watch([entries, scroller], () => requestAnimationFrame(follow), { flush: 'post' });
// The panel above grows and shrinks with the choice on offer, which would hide the latest lines.
useResizeObserver(scroller, follow);
</script>

<template>
  <section
    ref="scroller"
    class="log scrolls"
    aria-label="Log"
    @wheel.passive="following = false"
    @pointerdown.self="following = false"
    @keydown="following = false"
    @scrollend="noteScroll"
  >
    <button v-if="entries.length > limit" type="button" class="link small earlier" @click="asked += PAGE * 4">
      Show earlier lines
    </button>
    <p v-if="entries.length === 0" class="soft small earlier">
      Every roll will be recorded here. Open a line to see its dice and its rule.
    </p>
    <template v-for="{ line, key } in entries.slice(-limit)" :key>
      <h2 v-if="line.heading" class="eyebrow">{{ line.text }}</h2>
      <LogEntry
        v-else
        :line
        :lit="concerning !== undefined && line.pieces?.includes(concerning)"
        @point="$emit('point', $event)"
      />
    </template>
  </section>
</template>

<style scoped>
.log {
  flex: 1 1 0;
  min-height: 96px;
  contain: strict;
  padding-bottom: 6px;
  border-top: 1px solid var(--line-strong);
  background: var(--ground);
}
h2 {
  padding: 10px 12px 3px;
  color: var(--accent-ink);
}
.earlier {
  padding: 10px 12px;
}
</style>
