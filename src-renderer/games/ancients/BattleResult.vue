<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '@shared/core/words';
import { standingOf, type State, type Unit } from '@shared/rules/ancients';
import SideBadge from '../../ui/SideBadge.vue';

const { state } = defineProps<{ state: State }>();

const armies = computed(() =>
  state.camps.map(({ side }) => ({
    ...standingOf(state, side.id),
    side,
    units: state.units.filter((unit) => unit.side === side.id),
  })),
);

function nameOf({ name, hero, status }: Unit): string {
  return hero ? `${name} (${hero.name}${status === 'lost' ? ' †' : ''})` : name;
}
</script>

<template>
  <div class="armies">
    <section v-for="{ side, lost, strength, units } in armies" :key="side.id" :aria-label="side.name">
      <div class="row head">
        <SideBadge :side="side" :size="32" />
        <div class="grow">
          <h3 class="clip">{{ side.name }}</h3>
          <span class="soft small figure">Lost {{ lost }} of {{ counted(strength, 'stand') }}</span>
        </div>
        <span v-if="state.verdict?.winner === side.id" class="chip gold">Victors</span>
      </div>
      <ul class="small">
        <li v-for="unit in units" :key="unit.id" class="row" :class="{ soft: unit.status === 'lost' }">
          <span class="grow clip">{{ nameOf(unit) }}</span>
          <span
            class="stands"
            role="img"
            :aria-label="`${unit.stands} of ${counted(unit.fielded, 'stand')} left`"
          >
            <span
              v-for="n in unit.fielded"
              :key="n"
              :style="n <= unit.stands ? { background: side.colour, border: 0 } : null"
            />
          </span>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.armies {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 24px;
}
.head {
  margin-bottom: 6px;
}
li {
  padding: 2px 0;
  border-top: 1px solid var(--line);
}
.stands {
  display: flex;
  gap: 2px;
  width: 46px;
}
.stands span {
  width: 10px;
  height: 10px;
  border: 1px solid var(--line-strong);
  border-radius: 2px;
}
</style>
