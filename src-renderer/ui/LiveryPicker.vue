<script setup lang="ts">
import type { Livery } from '@shared/core/side';
import { TEAM_COLOURS } from '@shared/kit/liveries';
import { EMBLEMS } from '@shared/scene/emblems';
import PopoverPanel from './PopoverPanel.vue';
import SideBadge from './SideBadge.vue';

type Look = Pick<Livery, 'colour' | 'emblem'>;

const { side } = defineProps<{ side: Livery }>();
const emit = defineEmits<{ change: [look: Look] }>();

function pick(change: Partial<Look>): void {
  emit('change', { colour: side.colour, emblem: side.emblem, ...change });
}
</script>

<template>
  <PopoverPanel align="start">
    <template #trigger>
      <button type="button" class="swatch" :aria-label="`Colour and emblem of ${side.name}`">
        <SideBadge :side :size="30" />
      </button>
    </template>
    <span class="eyebrow">Colour</span>
    <div class="choices">
      <button
        v-for="{ name, colour } in TEAM_COLOURS"
        :key="colour"
        type="button"
        class="swatch"
        :aria-label="name"
        :aria-pressed="colour === side.colour"
        @click="pick({ colour })"
      >
        <SideBadge :side="{ colour, emblem: side.emblem }" :size="30" />
      </button>
    </div>
    <label class="row small">
      <input
        type="color"
        :value="side.colour"
        @change="pick({ colour: ($event.target as HTMLInputElement).value })"
      />
      Any other colour
    </label>
    <span class="eyebrow">Emblem</span>
    <div class="choices">
      <button
        v-for="emblem in EMBLEMS"
        :key="emblem"
        type="button"
        class="swatch"
        :aria-label="emblem"
        :aria-pressed="emblem === side.emblem"
        @click="pick({ emblem })"
      >
        <SideBadge :side="{ colour: side.colour, emblem }" :size="30" />
      </button>
    </div>
  </PopoverPanel>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(6, 30px);
  gap: 7px;
}
.swatch {
  flex: none;
  border-radius: 50%;
}
.swatch:hover,
.swatch[aria-pressed='true'] {
  box-shadow: 0 0 0 3px var(--gold-bright);
}
input[type='color'] {
  width: 42px;
  padding: 2px;
}
</style>
