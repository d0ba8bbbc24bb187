<script setup lang="ts">
import {
  BookOpen,
  ChevronDown,
  CircleHelp,
  Flag,
  Hammer,
  House,
  Landmark,
  LibraryBig,
  MapIcon,
  Puzzle,
  Ruler,
  Shield,
  Swords,
  Trophy,
} from '@lucide/vue';
import { computed, type Component } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useManual } from '../client/manual';
import SettingsMenu from './SettingsMenu.vue';
import TopBar from './TopBar.vue';
import ActionMenu from './ActionMenu.vue';

/** A `fixed` page is a heading and one part that fills the rest of the window, and does its own scrolling. */
const { width = 1240 } = defineProps<{ width?: number; fixed?: boolean }>();

/** A section stays lit on the screens `within` it. */
const SECTIONS: { label: string; icon: Component; to: string; within?: RegExp }[] = [
  { label: 'Home', icon: House, to: '/' },
  { label: 'Seasons', icon: Flag, to: '/seasons', within: /^\/(season\/|new\/season|import)/ },
  { label: 'Battles', icon: Swords, to: '/new/battle', within: /^\/new\/(quick|scenario)/ },
  { label: 'Campaigns', icon: MapIcon, to: '/campaigns', within: /^\/(new\/)?(campaign|plan)/ },
  { label: 'Your table', icon: Ruler, to: '/table', within: /^\/new\/general/ },
  { label: 'Your games', icon: Puzzle, to: '/games', within: /^\/(game\/|new\/(game|design)$)/ },
  { label: 'Library', icon: LibraryBig, to: '/library', within: /^\/(backups|bin|open)/ },
];
const MORE: typeof SECTIONS = [
  { label: 'Arena', icon: Landmark, to: '/new/bout', within: /^\/new\/(bout|games)/ },
  { label: 'Armies', icon: Shield, to: '/armies', within: /^\/(arm|roster|new\/roster)/ },
  { label: 'Workshop', icon: Hammer, to: '/workshop', within: /^\/(workshop|house|experiment|odds)/ },
  { label: 'Hall of fame', icon: Trophy, to: '/fame', within: /^\/(fame|career)/ },
  { label: 'Rulebook', icon: BookOpen, to: '/rules', within: /^\/rules/ },
];
const [route, router] = [useRoute(), useRouter()];
const manual = useManual();
const isInMore = computed(() => MORE.some(({ within }) => within?.test(route.path)));
</script>

<template>
  <div class="frame flex-column">
    <TopBar>
      <RouterLink to="/" class="wordmark" tabindex="-1">Sandtable</RouterLink>
      <nav class="row grow" aria-label="Main">
        <RouterLink
          v-for="{ label, icon, to, within } in SECTIONS"
          :key="to"
          :to
          class="tool"
          :class="{ within: within?.test(route.path) }"
          ><component :is="icon" :size="16" />{{ label }}</RouterLink
        >
        <ActionMenu
          label="More"
          align="start"
          :actions="MORE.map(({ label, icon, to }) => ({ label, icon, run: () => router.push(to) }))"
        >
          <button type="button" class="tool" :class="{ within: isInMore }">
            More<ChevronDown class="always" :size="14" />
          </button>
        </ActionMenu>
      </nav>
      <button type="button" class="tool" title="The manual (F1)" @click="manual.openHere(route)">
        <CircleHelp :size="16" />Help
      </button>
      <SettingsMenu />
    </TopBar>
    <main class="scrolls">
      <div class="page stack" :class="{ fixed }" :style="{ maxWidth: `${width}px` }"><slot /></div>
    </main>
  </div>
</template>

<style scoped>
.frame {
  height: 100%;
}
.wordmark {
  margin: 0 22px 0 12px;
  color: var(--gold-bright);
  font: 700 20px var(--font-display);
  letter-spacing: 0.06em;
}
@media (width < 1180px) {
  nav svg:not(.always) {
    display: none;
  }
  nav.row {
    gap: 0;
  }
  .wordmark {
    margin: 0 6px 0 0;
    font-size: 16px;
  }
  nav .tool {
    padding-inline: 7px;
  }
}
main {
  flex: 1;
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
