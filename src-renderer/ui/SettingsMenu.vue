<script setup lang="ts">
import { Settings2 } from '@lucide/vue';
import { APPEARANCES, PACES } from '@shared/api/setting-choices';
import { LENGTH_UNITS } from '@shared/kit/measure';
import { useSettings } from '../client/settings';
import GraphicsChoice from './GraphicsChoice.vue';
import PopoverPanel from './PopoverPanel.vue';
import SegmentedChoice from './SegmentedChoice.vue';
import { wordChoices } from './choices';

const settings = useSettings();

const MENUS = [
  { setting: 'pace', label: 'Animation', values: PACES },
  { setting: 'appearance', label: 'Appearance', values: APPEARANCES },
  { setting: 'lengths', label: 'Lengths on the table', values: LENGTH_UNITS },
] as const;

/** Switching the lessons on again starts them afresh. */
function teach(event: Event): Promise<void> {
  return settings.change({ teaching: (event.target as HTMLInputElement).checked, taught: [] });
}
</script>

<template>
  <PopoverPanel>
    <template #trigger>
      <button type="button" class="tool"><Settings2 :size="16" />Settings</button>
    </template>
    <div v-for="{ setting, label, values } in MENUS" :key="setting" class="field">
      <span>{{ label }}</span>
      <SegmentedChoice
        :label
        :choices="wordChoices<string>(values)"
        :model-value="settings.current[setting]"
        @update:model-value="$event && settings.change({ [setting]: $event })"
      />
    </div>
    <GraphicsChoice />
    <label class="row"
      ><input
        type="checkbox"
        :checked="settings.current.sound"
        @change="settings.change({ sound: !settings.current.sound })"
      />Play sounds</label
    >
    <label class="row"
      ><input type="checkbox" :checked="settings.current.teaching" @change="teach" />Explain each phase the
      first time</label
    >
  </PopoverPanel>
</template>
