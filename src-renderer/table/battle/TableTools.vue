<script setup lang="ts">
import { Eye, Gavel, Ruler } from '@lucide/vue';
import { computed } from 'vue';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import HoverTip from '../../ui/HoverTip.vue';
import { useMatch } from '../match/match-store';

const measuring = defineModel<boolean>('measuring', { required: true });
const sighting = defineModel<boolean>('sighting', { required: true });
const emit = defineEmits<{ used: [] }>();
const store = useMatch();

const tools = computed(() => [
  {
    label: 'Ruler',
    key: 'I',
    icon: Ruler,
    on: measuring.value,
    disabled: false,
    tip: 'Measure between any two points or units',
    toggle: () => (measuring.value = !measuring.value),
  },
  {
    label: 'Sight',
    key: 'O',
    icon: Eye,
    on: sighting.value,
    disabled: false,
    tip: 'Show a unit’s arcs, and what it can see',
    toggle: () => (sighting.value = !sighting.value),
  },
  {
    label: 'Umpire',
    key: 'U',
    icon: Gavel,
    on: store.umpiring,
    disabled: !store.mayUmpire,
    tip: 'Stop the game, to move, add, remove or change any unit',
    toggle() {
      measuring.value = false;
      store.setUmpiring(!store.umpiring);
    },
  },
]);

function use(tool: { toggle(): unknown }): void {
  tool.toggle();
  emit('used');
}

useHotkeys((event) => {
  const tool = tools.value.find(({ key, disabled }) => key === event.key.toUpperCase() && !disabled);
  if (!tool || !isPlain(event)) return false;
  if (!event.repeat) use(tool);
  return true;
});
</script>

<template>
  <HoverTip v-for="tool in tools" :key="tool.label" :text="`${tool.tip} (${tool.key})`">
    <button type="button" class="tool" :aria-pressed="tool.on" :disabled="tool.disabled" @click="use(tool)">
      <component :is="tool.icon" :size="16" />{{ tool.label }}
    </button>
  </HoverTip>
</template>

<style scoped>
.tool[aria-pressed='true'] {
  color: var(--gold-bright);
}
</style>
