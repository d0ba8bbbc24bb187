<script setup lang="ts">
import { watch } from 'vue';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import DiceTray from './DiceTray.vue';
import LessonCard from './LessonCard.vue';
import { useMatch } from './match-store';
import MatchBar from './MatchBar.vue';
import MatchLog from './MatchLog.vue';
import PhaseReminders from './PhaseReminders.vue';
import PromptLine from './PromptLine.vue';
import ReplayBar from './ReplayBar.vue';
import ResultCard from './ResultCard.vue';

defineProps<{
  /** For a surface with no edge to spare: lessons then go in the panel. */
  lessonsAside?: boolean;
  wideResult?: boolean;
  /** The piece whose lines stand out in the log. */
  concerning?: string;
}>();
defineSlots<{
  /** The play surface, which fills the window. */
  surface(): unknown;
  /** The slim panel's part above the log. */
  panel(): unknown;
  /** The rule set's own buttons on the bar. */
  tools?(): unknown;
  /** A picture or a table for the result. */
  result?(): unknown;
  /** What lies over the surface and the panel alike. */
  cover?(): unknown;
}>();
/** `point` names the pieces of the log line under the pointer, or of a hint. */
const emit = defineEmits<{ point: [pieces: readonly string[]] }>();

const store = useMatch();
watch(
  () => store.hinted,
  (pieces) => emit('point', pieces),
);

useHotkeys((event) => {
  if (store.replaying) return false;
  const undoing = event.key.toLowerCase() === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey;
  if (undoing && store.match?.undo !== 'none') void store.undo();
  else if (event.key === ' ' && isPlain(event) && store.running) void store.skip();
  else return false;
  return true;
});
</script>

<template>
  <div
    class="match"
    :data-revision="store.match?.item.revision"
    :data-live="store.live && store.waiting === 0 && !store.match?.computerToChoose"
  >
    <MatchBar class="bar"><slot name="tools" /></MatchBar>
    <main>
      <ReplayBar v-if="store.replaying" />
      <PromptLine v-else />
      <div class="surface">
        <slot name="surface" />
        <LessonCard v-if="!lessonsAside" />
        <DiceTray />
        <ResultCard v-if="store.live && store.match?.outcome" :wide="wideResult"
          ><slot name="result"
        /></ResultCard>
      </div>
    </main>
    <aside>
      <PhaseReminders />
      <slot name="panel" />
      <LessonCard v-if="lessonsAside" aside />
      <MatchLog :concerning @point="$emit('point', $event)" />
    </aside>
    <slot name="cover" />
  </div>
</template>

<style scoped>
.match {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 23vw, 380px);
  height: 100%;
}
.bar {
  grid-column: 1 / -1;
}
main,
aside {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.surface {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
  background: var(--wood);
}
aside {
  position: relative;
  border-left: 1px solid var(--line-strong);
  background: var(--surface);
}
/* A lesson takes its room from the log first, and then from whatever else can scroll. */
aside:has(> .lesson) > :deep(:is(.log, .chosen)) {
  min-height: 0;
}
</style>
