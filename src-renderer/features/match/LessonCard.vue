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
    <h2 class="row"><GraduationCap :size="20" />{{ store.lesson.title }}</h2>
    <p>{{ store.lesson.text }}</p>
    <div class="row">
      <button type="button" class="button primary small" @click="store.learnt()">
        Got it <kbd>Enter</kbd>
      </button>
      <button type="button" class="button quiet small soft" @click="stop">No more lessons</button>
    </div>
  </section>
</template>

<style scoped>
.lesson {
  position: absolute;
  top: 10px;
  left: 10px;
  display: grid;
  gap: 7px;
  width: 400px;
  padding: 12px 14px;
  border-top: 3px solid var(--gold-bright);
  font-size: 13.5px;
  box-shadow: var(--shadow-high);
}
h2 {
  font-size: 16px;
}
</style>
