<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { useHotkeys } from '../../ui/hotkeys';
import { useMatch } from './match-store';

defineProps<{ aside?: boolean }>();

const store = useMatch();

// At a choice these keys belong to the game, and making the choice puts the lesson away.
useHotkeys(({ key }) => {
  if (!store.isHeld || !['Enter', ' ', 'Escape'].includes(key)) return false;
  store.learnt();
  return true;
});
</script>

<template>
  <section v-if="store.lesson" class="lesson card" :class="{ aside }" aria-label="Lesson" aria-live="polite">
    <h2 class="row"><GraduationCap :size="20" />{{ store.lesson.title }}</h2>
    <p>{{ store.lesson.text }}</p>
    <div class="row buttons">
      <AppButton quiet small class="soft" @click="store.stopLessons()">No more lessons</AppButton>
      <AppButton primary small @click="store.learnt()">Got it <kbd v-if="store.isHeld">Enter</kbd></AppButton>
    </div>
  </section>
</template>

<style scoped>
/* Wide and low, so that it lies along the table's edge and hides no piece. */
.lesson {
  position: absolute;
  top: 8px;
  left: 8px;
  display: grid;
  grid-template: 'title buttons' 'text text' / 1fr auto;
  gap: 3px;
  width: min(740px, 100% - 240px);
  padding: 7px 10px 9px 14px;
  border-left: 4px solid var(--gold-bright);
  font-size: 13.5px;
  box-shadow: var(--shadow-high);
}
/* Under the log and not over it, so that the lines it speaks of stay in view. */
.aside {
  position: static;
  flex: none;
  order: 1;
  margin: 6px 8px 8px;
  grid-template: 'title' 'text' 'buttons' / 1fr;
  gap: 6px;
  width: auto;
  background: var(--gold-wash);
}
h2 {
  grid-area: title;
  font-size: 16px;
}
p {
  grid-area: text;
}
.buttons {
  grid-area: buttons;
  justify-content: flex-end;
}
</style>
