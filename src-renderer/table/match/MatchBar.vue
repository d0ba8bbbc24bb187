<script setup lang="ts">
import { ChevronLeft, History, NotebookPen, BookOpen, Undo2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { pathOf } from '../../items/items';
import NotesDialog from '../../items/NotesDialog.vue';
import ShareMenu from '../../items/ShareMenu.vue';
import HoverTip from '../../ui/HoverTip.vue';
import SettingsMenu from '../../ui/SettingsMenu.vue';
import TopBar from '../../ui/TopBar.vue';
import { useMatch } from './match-store';
import { useRuleLookup } from './rule-lookup';
import RulebookDialog from './RulebookDialog.vue';
import SeatsMenu from './SeatsMenu.vue';

const store = useMatch();
const dialog = ref<'story' | null>(null);
const lookedUp = useRuleLookup();

const UNDO_TIPS = {
  none: 'There is no choice of yours to take back.',
  free: 'Take back your last choice (Ctrl+Z).',
  'past-roll': 'Take back your last choice (Ctrl+Z). Dice have been rolled since, so the log will say so.',
};
const parent = computed(() => store.match?.parent);
</script>

<template>
  <TopBar v-if="store.match">
    <RouterLink :to="parent ? pathOf(parent) : '/'" class="tool back">
      <ChevronLeft :size="18" /><span class="clip">{{ parent?.name ?? 'Home' }}</span>
    </RouterLink>
    <h1 class="grow clip">{{ store.match.item.name }}</h1>
    <HoverTip :text="store.match.closure ?? UNDO_TIPS[store.match.undo]">
      <button
        type="button"
        class="tool"
        :disabled="store.match.undo === 'none' || store.replaying"
        @click="store.undo()"
      >
        <Undo2 :size="16" />Undo
      </button>
    </HoverTip>
    <SeatsMenu />
    <slot />
    <button
      type="button"
      class="tool"
      :aria-pressed="store.replaying"
      :disabled="store.frames.length === 0"
      @click="store.setReplaying(!store.replaying)"
    >
      <History :size="16" />Replay
    </button>
    <button type="button" class="tool" @click="dialog = 'story'"><NotebookPen :size="16" />Notes</button>
    <button type="button" class="tool" @click="lookedUp = ''"><BookOpen :size="16" />Rules</button>
    <ShareMenu :item="store.match.item" look="tool" wordless />
    <SettingsMenu />

    <NotesDialog
      v-if="dialog === 'story'"
      :title="store.match.item.name"
      :subject="store.match.story"
      @close="dialog = null"
    />
    <RulebookDialog />
  </TopBar>
</template>

<style scoped>
h1 {
  padding: 0 10px;
  color: var(--gold-bright);
  font-size: 18px;
}
.rulebook {
  height: min(68vh, 760px);
}
.back {
  max-width: 190px;
  padding-left: 3px;
}
</style>
