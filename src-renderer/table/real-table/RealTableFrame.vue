<script setup lang="ts">
import { ChevronLeft, Maximize, Minimize, Volume2, VolumeX } from '@lucide/vue';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import HoverTip from '../../ui/HoverTip.vue';
import SettingsMenu from '../../ui/SettingsMenu.vue';
import TopBar from '../../ui/TopBar.vue';
import { useTableScreen } from './screen';
import { useSpeech } from './speech';

/**
 * A screen that is read from a metre away, beside real figures: a picture of the table, a panel in large type, and one
 * key to go on. Whatever is in the panel should be sized in `em`.
 */
const props = defineProps<{
  title: string;
  back: { to: string; label: string };
  /** What the one large button says. Without it there is nothing to go on to. */
  next?: string;
  /** What is to be read aloud now, a sentence or an order to a line. */
  spoken: readonly string[];
  /** Keys that the screen needs for something else just now. */
  takenKeys?: readonly string[];
}>();
const emit = defineEmits<{ next: []; previous: [] }>();
defineSlots<{ tools?(): unknown; table(): unknown; default(): unknown; beside?(): unknown }>();

const { canSpeak, isOn, toggle, repeat } = useSpeech(() => props.spoken);
const { isFull, fill } = useTableScreen();

function goOn(): void {
  if (props.next) emit('next');
}

/** A presenter's clicker sends Page Down and Page Up. */
const KEYS: Record<string, () => unknown> = {
  ' ': goOn,
  pagedown: goOn,
  pageup: () => emit('previous'),
  f: () => fill(!isFull.value),
  r: repeat,
};

useHotkeys((event) => {
  const run =
    isPlain(event) && !props.takenKeys?.includes(event.key.toUpperCase()) && KEYS[event.key.toLowerCase()];
  if (run && !event.repeat) run();
  return Boolean(run);
});

/** A button that is tapped does not take the keyboard, so Space still goes on instead of pressing it again. */
function keepSpaceFree(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest('button')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
</script>

<template>
  <div class="real-table flex-column" @mousedown="keepSpaceFree">
    <TopBar>
      <RouterLink :to="back.to" class="tool back">
        <ChevronLeft :size="18" /><span class="clip">{{ back.label }}</span>
      </RouterLink>
      <h1 class="grow clip">{{ title }}</h1>
      <slot name="tools" />
      <HoverTip
        :text="canSpeak ? 'Read the orders aloud. R repeats them.' : 'This computer has no English voice.'"
      >
        <button type="button" class="tool" :aria-pressed="isOn" :disabled="!canSpeak" @click="toggle">
          <component :is="isOn ? Volume2 : VolumeX" :size="16" />Speak
        </button>
      </HoverTip>
      <HoverTip text="Fill the screen, or stop filling it (F).">
        <button type="button" class="tool" :aria-pressed="isFull" @click="fill(!isFull)">
          <component :is="isFull ? Minimize : Maximize" :size="16" />Full screen
        </button>
      </HoverTip>
      <SettingsMenu />
    </TopBar>
    <main class="grow">
      <div class="surface"><slot name="table" /></div>
      <div class="panel flex-column">
        <slot />
        <div v-if="next || $slots.beside" class="row onward">
          <slot name="beside" />
          <button v-if="next" type="button" class="button primary grow" data-once @click="goOn">
            {{ next }} <kbd>Space</kbd>
          </button>
        </div>
      </div>
    </main>
  </div>
</template>

<style scoped>
.real-table {
  height: 100%;
}
.back {
  max-width: 190px;
  padding-left: 3px;
}
h1 {
  padding: 0 10px;
  color: var(--gold-bright);
  font-size: 18px;
}
main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 43%;
  min-height: 0;
}
.surface {
  position: relative;
  background: var(--wood);
  --focus: var(--gold-bright);
}
.panel {
  min-width: 0;
  background: var(--surface);
  font-size: max(17px, min(1.72vw, 3.06vh));
  line-height: 1.25;
}
.onward {
  margin-top: auto;
  padding: 0.4em 0.7em;
  border-top: 1px solid var(--line);
}
.onward > :deep(.button) {
  min-height: 2.1em;
}
</style>
