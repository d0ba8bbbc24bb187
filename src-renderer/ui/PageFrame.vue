<script setup lang="ts">
import { BookOpen, Hammer, House, Landmark, LibraryBig, Shield, Swords, Trophy } from '@lucide/vue';
import SettingsMenu from './SettingsMenu.vue';
import WoodenBar from './WoodenBar.vue';

/** A `fixed` page is a heading and one part that fills the rest of the window, and does its own scrolling. */
const { width = 1240 } = defineProps<{ width?: number; fixed?: boolean }>();
</script>

<template>
  <div class="frame">
    <WoodenBar>
      <RouterLink to="/" class="wordmark" tabindex="-1">Sandtable</RouterLink>
      <nav class="row grow" aria-label="Main">
        <RouterLink to="/" class="tool"><House :size="16" />Home</RouterLink>
        <RouterLink to="/new/battle" class="tool"><Swords :size="16" />Battles</RouterLink>
        <RouterLink to="/new/bout" class="tool"><Landmark :size="16" />Arena</RouterLink>
        <RouterLink to="/armies" class="tool"><Shield :size="16" />Armies</RouterLink>
        <RouterLink to="/workshop" class="tool"><Hammer :size="16" />Workshop</RouterLink>
        <RouterLink to="/library" class="tool"><LibraryBig :size="16" />Library</RouterLink>
        <RouterLink to="/fame" class="tool"><Trophy :size="16" />Hall of fame</RouterLink>
        <RouterLink to="/rules" class="tool"><BookOpen :size="16" />Rulebook</RouterLink>
      </nav>
      <SettingsMenu />
    </WoodenBar>
    <main>
      <div class="page stack" :class="{ fixed }" :style="{ maxWidth: `${width}px` }"><slot /></div>
    </main>
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.wordmark {
  margin: 0 22px 0 12px;
  color: var(--gold-bright);
  font: 700 20px var(--font-display);
  letter-spacing: 0.06em;
}
main {
  position: relative;
  flex: 1;
  overflow-y: auto;
  scrollbar-gutter: stable;
}
.page {
  gap: 16px;
  margin: 0 auto;
  padding: 22px 24px 32px;
}
.fixed {
  grid-template-rows: auto minmax(0, 1fr);
  gap: 12px;
  height: 100%;
  padding-block: 14px 18px;
}
</style>
