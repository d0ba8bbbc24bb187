<script setup lang="ts">
import { ArrowLeft, FileCode, FlaskConical, History, Swords, TextCursorInput } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { useRouter } from 'vue-router';
import type { Saved } from '@shared/api/sandbox';
import { Refused } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { readGame } from '@shared/engine/file/read-game';
import { ask } from '../../../client/ask';
import { pathOf } from '../../../items/items';
import ShareMenu from '../../../items/ShareMenu.vue';
import UndoButtons from '../../../items/UndoButtons.vue';
import { finishTyping } from '../../../ui/focus';
import TopBar from '../../../ui/TopBar.vue';
import { provideDesigner } from '../designer';
import FaultList from '../FaultList.vue';
import FormsPane from '../forms/FormsPane.vue';
import PageMenu from '../forms/PageMenu.vue';
import SidePanel from '../odds/SidePanel.vue';
import PlaytestPane from '../playtest/PlaytestPane.vue';
import { useTrial } from '../playtest/trial';
import VersionsPane from '../playtest/VersionsPane.vue';
import { TABS } from '../view';

const TextPane = defineAsyncComponent(() => import('../text/TextPane.vue'));
const ICONS = { Forms: TextCursorInput, Text: FileCode, Playtest: FlaskConical, Versions: History };

const props = defineProps<{ opened: Saved<string> }>();
const router = useRouter();
const { editing, view } = provideDesigner(props.opened);
const { item } = editing;
const [playtest, comparison] = [
  useTrial(`playtest ${item.value.id}`),
  useTrial(`comparison ${item.value.id}`),
];

async function tryIt(): Promise<void> {
  finishTyping();
  const { faults } = readGame(editing.content.value);
  if (faults.length > 0)
    throw new Refused(
      'bad-game',
      `The game cannot be played yet. It has ${counted(faults.length, 'fault')} to mend, at the foot of the window.`,
    );
  await editing.saved();
  const battle = await ask('design.try', { id: item.value.id });
  await router.push(`${pathOf(battle)}?open=start`);
}
</script>

<template>
  <div class="designer">
    <TopBar>
      <RouterLink to="/games" class="tool"><ArrowLeft :size="16" />Your games</RouterLink>
      <h1 class="clip">{{ item.name }}</h1>
      <span class="grow clip aside small">Saved as you go</span>
      <nav class="row gap-2" aria-label="Designer">
        <button
          v-for="tab in TABS"
          :key="tab"
          type="button"
          class="tool"
          :aria-pressed="view.tab === tab"
          @click="view.tab = tab"
        >
          <component :is="ICONS[tab]" :size="16" />{{ tab }}
        </button>
      </nav>
      <UndoButtons :editing look="tool" />
      <ShareMenu :item look="tool" wordless />
      <AppButton primary :icon="Swords" class="try" data-once @click="tryIt">Try it</AppButton>
    </TopBar>
    <PageMenu v-if="view.tab === 'Forms'" class="menu" />
    <main>
      <FormsPane v-if="view.tab === 'Forms'" />
      <TextPane v-else-if="view.tab === 'Text'" />
      <div v-else class="scrolls">
        <div class="wide stack">
          <PlaytestPane v-if="view.tab === 'Playtest'" :trial="playtest" />
          <VersionsPane v-else :trial="comparison" />
        </div>
      </div>
      <FaultList class="faults" />
    </main>
    <SidePanel v-if="view.tab === 'Forms' || view.tab === 'Text'" class="side" />
  </div>
</template>

<style scoped>
.designer {
  display: grid;
  grid-template: 'bar bar bar' auto 'menu main side' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  height: 100%;
}
.bar {
  grid-area: bar;
}
h1 {
  max-width: 380px;
  padding: 0 8px;
  color: var(--gold-bright);
  font-size: 18px;
}
.aside {
  color: var(--on-wood-soft);
}
.bar nav {
  margin-right: 8px;
  padding-right: 12px;
  border-right: 1px solid #ffffff30;
}
.try {
  margin-left: 8px;
}
.menu {
  grid-area: menu;
  width: 156px;
}
main {
  display: grid;
  grid-area: main;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.faults {
  grid-row: 2;
}
.side {
  grid-area: side;
  width: clamp(300px, 27vw, 460px);
}
.wide {
  max-width: 1140px;
  margin: 0 auto;
  padding: 16px 24px;
}
</style>
