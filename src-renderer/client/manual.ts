import { defineStore } from 'pinia';
import { onUnmounted, ref, shallowRef } from 'vue';
import type { RouteLocationNormalizedLoaded } from 'vue-router';
import { TOPICS, type Topic } from './manual-topics';

export const CONTENTS: Topic = 'README';

export const useManual = defineStore('manual', () => {
  /** Null while it is closed. */
  const topic = ref<Topic | null>(null);
  /** A screen whose page depends on what it shows says so here. */
  const screenTopic = shallowRef<(() => Topic | undefined) | null>(null);

  /** At the page for the screen in view. */
  function openHere({ matched }: RouteLocationNormalizedLoaded): void {
    topic.value ??= screenTopic.value?.() ?? TOPICS[matched[0]?.path ?? ''] ?? CONTENTS;
  }

  return { topic, screenTopic, openHere };
});

export function useManualTopic(topic: () => Topic | undefined): void {
  const manual = useManual();
  manual.screenTopic = topic;
  onUnmounted(() => manual.screenTopic === topic && (manual.screenTopic = null));
}
