import { defineStore } from 'pinia';
import { ref, watchSyncEffect } from 'vue';
import type { Settings } from '@shared/api/library';
import { DEFAULT_SETTINGS } from '@shared/api/settings';
import { ask } from './ask';

export const useSettings = defineStore('settings', () => {
  const current = ref<Settings>(DEFAULT_SETTINGS);
  watchSyncEffect(() => (document.documentElement.dataset.appearance = current.value.appearance));

  async function load(): Promise<void> {
    current.value = await ask('settings.get', {});
  }

  async function change(changes: Partial<Settings>): Promise<void> {
    current.value = { ...current.value, ...changes };
    await ask('settings.change', changes);
  }

  return { current, load, change };
});
