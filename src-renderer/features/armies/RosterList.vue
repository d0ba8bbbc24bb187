<script setup lang="ts">
import { ArrowDown, ArrowUp, Copy, Crown, GripVertical, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Entry } from '@shared/kit/armoury';
import { recruit, type Roster } from '@shared/sandbox/roster';
import { useCatalog } from '../../client/catalog';
import ActionMenu, { type MenuAction } from '../../ui/ActionMenu.vue';
import UnitPicture from './UnitPicture.vue';

const props = defineProps<{ roster: Roster; chosen: string | null }>();
const emit = defineEmits<{ change: [units: Entry[]]; choose: [id: string] }>();

const catalog = useCatalog();
const armoury = computed(() => catalog.armoury(props.roster.rules));
const dragged = ref<number | null>(null);
const over = ref<number | null>(null);

function move(from: number | null, to: number): void {
  const { units } = props.roster;
  const unit = from !== null && units[from];
  if (unit && to >= 0 && to < units.length) emit('change', units.toSpliced(from, 1).toSpliced(to, 0, unit));
}

function actionsFor(unit: Entry, index: number): MenuAction[] {
  const { units } = props.roster;
  const duplicate = (): void => {
    const copy = recruit(armoury.value, unit, units);
    emit('change', units.toSpliced(index + 1, 0, copy));
    emit('choose', copy.id);
  };
  return [
    { label: 'Duplicate', icon: Copy, run: duplicate },
    { label: 'Move up', icon: ArrowUp, disabled: index === 0, run: () => move(index, index - 1) },
    {
      label: 'Move down',
      icon: ArrowDown,
      disabled: index === units.length - 1,
      run: () => move(index, index + 1),
    },
    { label: 'Remove', icon: Trash2, run: () => emit('change', units.toSpliced(index, 1)) },
  ];
}
</script>

<template>
  <ul aria-label="Units">
    <li
      v-for="(unit, index) in roster.units"
      :key="unit.id"
      class="row"
      :class="{ chosen: unit.id === chosen, over: index === over && index !== dragged }"
      draggable="true"
      @dragstart="dragged = index"
      @dragover.prevent="over = index"
      @drop.prevent="move(dragged, index)"
      @dragend="dragged = over = null"
    >
      <GripVertical :size="15" class="grip soft" />
      <button
        type="button"
        class="row grow unit"
        :aria-current="unit.id === chosen"
        @click="emit('choose', unit.id)"
      >
        <UnitPicture :rules="roster.rules" :entry="unit" :livery="roster" class="picture" />
        <span class="grow">
          <strong class="clip">{{ unit.name }}</strong>
          <span class="soft small clip">{{ armoury.summary(unit) }}</span>
        </span>
        <span v-if="unit.hero" class="chip gold hero"
          ><Crown :size="13" /><span class="clip">{{ unit.hero.name }}</span></span
        >
        <span class="soft figure worth" title="Its rough worth">{{ Math.round(armoury.worth(unit)) }}</span>
      </button>
      <ActionMenu :label="`More for ${unit.name}`" :actions="actionsFor(unit, index)" />
    </li>
  </ul>
</template>

<style scoped>
li {
  gap: 4px;
  padding: 4px 6px 4px 3px;
  border-radius: var(--radius);
}
li:hover {
  background: var(--sunken);
}
li.chosen {
  background: var(--gold-wash);
}
li.over {
  box-shadow: inset 0 0 0 2px var(--gold-bright);
}
.grip {
  opacity: 0.5;
  cursor: grab;
}
.unit {
  gap: 12px;
}
.picture {
  width: 58px;
  height: 44px;
}
.hero {
  max-width: 200px;
  background: var(--raised);
}
.worth {
  width: 28px;
  text-align: right;
}
</style>
