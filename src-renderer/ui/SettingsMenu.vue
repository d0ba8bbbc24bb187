<script setup lang="ts">
import { Settings2 } from '@lucide/vue';
import { APPEARANCES, PACES } from '@shared/api/setting-choices';
import { sentenceCase } from '@shared/core/words';
import { LENGTH_UNITS } from '@shared/kit/measure';
import { useSettings } from '../client/settings';
import PopoverPanel from './PopoverPanel.vue';
import SegmentedChoice from './SegmentedChoice.vue';

const settings = useSettings();

function labelled<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: sentenceCase(value) }));
}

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
    <div class="field">
      <span>Animation</span>
      <SegmentedChoice
        label="Animation"
        :choices="labelled(PACES)"
        :model-value="settings.current.pace"
        @update:model-value="$event && settings.change({ pace: $event })"
      />
    </div>
    <div class="field">
      <span>Appearance</span>
      <SegmentedChoice
        label="Appearance"
        :choices="labelled(APPEARANCES)"
        :model-value="settings.current.appearance"
        @update:model-value="$event && settings.change({ appearance: $event })"
      />
    </div>
    <div class="field">
      <span>Lengths on the table</span>
      <SegmentedChoice
        label="Lengths on the table"
        :choices="labelled(LENGTH_UNITS)"
        :model-value="settings.current.lengths"
        @update:model-value="$event && settings.change({ lengths: $event })"
      />
    </div>
    <label class="row"
      ><input type="checkbox" :checked="settings.current.teaching" @change="teach" />Explain each phase the
      first time</label
    >
  </PopoverPanel>
</template>
