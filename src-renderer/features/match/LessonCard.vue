<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { useSettings } from '../../app/settings';
import { useHotkeys } from '../../ui/hotkeys';
import { useMatch } from './match-store';

const store = useMatch();
const settings = useSettings();

function stop(): void {
  void settings.change({ teaching: false });
  store.learnt();
}

useHotkeys(({ key }) => {
  if (!store.lesson || !['Enter', ' ', 'Escape'].includes(key)) return false;
  store.learnt();
  return true;
});
</script>

<template>
  <section v-if="store.lesson" class="lesson card" aria-label="Lesson" aria-live="polite">
    <div class="row">
      <GraduationCap :size="20" />
      <h2 class="grow">{{ store.lesson.title }}</h2>
      <button type="button" class="button quiet small soft" @click="stop">No more lessons</button>
      <button type="button" class="button primary small" @click="store.learnt()">
        Got it <kbd>Enter</kbd>
      </button>
    </div>
    <p>{{ store.lesson.text }}</p>
  </section>
</template>

<style scoped>
/* Wide and low, so that it lies along the table's edge and hides no piece. */
.lesson {
  position: absolute;
  top: 8px;
  left: 8px;
  display: grid;
  gap: 3px;
  width: min(740px, 100% - 240px);
  padding: 7px 10px 9px 14px;
  border-left: 4px solid var(--gold-bright);
  font-size: 13.5px;
  box-shadow: var(--shadow-high);
}
h2 {
  font-size: 16px;
}
</style>
