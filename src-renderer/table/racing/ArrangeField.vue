<script setup lang="ts" generic="Station extends Placement">
import type { Pack } from '@shared/racing/pack';
import type { Placement } from '@shared/racing/umpire';
import SideBadge from '../../ui/SideBadge.vue';
import ArrangeGrid from './ArrangeGrid.vue';

/** The umpire's form for any race. `counts` and `ticks` are the game's own markers, and the slot follows the leg. */
const { ticks = [] } = defineProps<{
  race: Pack;
  legs: readonly string[];
  counts: readonly { field: keyof Station; label: string; most: number }[];
  ticks?: readonly { field: keyof Station; label: string; words: string }[];
}>();
const stations = defineModel<Station[]>({ required: true });
const leg = defineModel<number>('leg', { required: true });
</script>

<template>
  <div class="row">
    <p class="soft grow">
      Drag the teams to where they stand on your table, or pick one and use the arrow keys.
    </p>
    <label class="row">
      Go on from
      <select v-model="leg" aria-label="Leg">
        <option v-for="(name, at) in legs" :key="at" :value="at">{{ name }}</option>
      </select>
    </label>
    <slot />
  </div>
  <div class="columns">
    <ArrangeGrid v-model="stations" :race />
    <table class="table compact">
      <thead>
        <tr>
          <th>Team</th>
          <th v-for="{ label } in [...counts, ...ticks]" :key="label">{{ label }}</th>
          <th>Wrecked</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="(chariot, index) in race.chariots" :key="chariot.id">
          <tr v-if="stations[index]">
            <th scope="row">
              <span class="row name"
                ><SideBadge :side="chariot" /><span class="clip">{{ chariot.name }}</span></span
              >
            </th>
            <td v-for="{ field, label, most } in counts" :key="label">
              <input
                v-model.number="stations[index][field]"
                type="number"
                min="0"
                :max="most"
                :aria-label="`${label} of ${chariot.name}`"
              />
            </td>
            <td v-for="{ field, words } in ticks" :key="words">
              <input
                v-model="stations[index][field]"
                type="checkbox"
                :aria-label="`${chariot.name} ${words}`"
              />
            </td>
            <td>
              <input
                v-model="stations[index].wrecked"
                type="checkbox"
                :aria-label="`${chariot.name} is wrecked`"
              />
            </td>
          </tr>
        </template>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 1fr) auto;
}
.name {
  max-width: 120px;
  font-weight: 600;
}
input[type='number'] {
  width: 62px;
  min-height: 28px;
}
</style>
