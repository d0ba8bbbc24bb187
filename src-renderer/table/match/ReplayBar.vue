<script setup lang="ts">
import { GitBranch, Pause, Play, SkipBack, StepBack, StepForward, X } from '@lucide/vue';
import { useKeyCommands } from '../../ui/hotkeys';
import HoverTip from '../../ui/HoverTip.vue';
import { useFork } from './fork';
import { useMatch } from './match-store';

const store = useMatch();
const fork = useFork();

function playOrPause(): void {
  if (store.running) return store.seek(store.at);
  if (store.at === store.frames.length) store.seek(0);
  void store.run();
}

/** Steps with nothing to tell are passed over. */
function stepForward(): void {
  store.seek(store.at);
  const next = store.frames.findIndex(({ lines }, index) => index >= store.at && lines.length > 0);
  void store.run(next < 0 ? Infinity : next + 1);
}

function stepBack(): void {
  store.seek(store.frames.findLastIndex(({ lines }, index) => index < store.at - 1 && lines.length > 0) + 1);
}

useKeyCommands({
  ' ': playOrPause,
  ArrowRight: stepForward,
  ArrowLeft: stepBack,
  Home: () => store.seek(0),
  End: () => store.seek(Infinity),
  Escape: () => store.setReplaying(false),
});
</script>

<template>
  <div class="replay row gap-4" role="toolbar" aria-label="Replay">
    <IconButton :icon="SkipBack" label="To the start" @click="store.seek(0)" />
    <IconButton :icon="StepBack" label="Step back" :disabled="store.at === 0" @click="stepBack" />
    <AppButton
      primary
      small
      :icon="store.running ? Pause : Play"
      :aria-label="store.running ? 'Pause' : 'Play'"
      @click="playOrPause"
    />
    <IconButton
      :icon="StepForward"
      label="Step forward"
      :disabled="store.at === store.frames.length"
      @click="stepForward"
    />
    <input
      class="grow"
      type="range"
      aria-label="Position"
      :aria-valuetext="store.prompt?.turn"
      :max="store.frames.length"
      :value="store.at"
      @input="store.seek(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <span class="turn clip">{{ store.prompt?.turn }}</span>
    <HoverTip text="Start a new match from this moment, with fresh dice. This one stays as it is.">
      <AppButton
        small
        :icon="GitBranch"
        :disabled="store.at === store.frames.length && !!store.match?.outcome"
        data-once
        @click="fork(store.at)"
      >
        Play on from here
      </AppButton>
    </HoverTip>
    <IconButton :icon="X" label="Leave the replay" @click="store.setReplaying(false)" />
  </div>
</template>

<style scoped>
.replay {
  flex: none;
  height: 44px;
  padding: 0 10px;
  border-bottom: 1px solid var(--line-strong);
  background: var(--surface);
}
input {
  margin: 0 8px;
  padding: 0;
}
.turn {
  width: 185px;
  font: 700 14px var(--font-display);
}
</style>
