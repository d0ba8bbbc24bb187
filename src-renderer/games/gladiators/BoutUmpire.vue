<script setup lang="ts">
import { ref } from 'vue';
import { COLUMNS, ROWS, type Bout, type Gladiators } from '@shared/games/gladiators/bout';
import { squareName } from '@shared/games/gladiators/positions';
import { usePlay } from '../../table/match/play';
import ChoiceField from '../../ui/ChoiceField.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import NumberField from '../../ui/NumberField.vue';

const { bout } = defineProps<{ bout: Bout }>();

const SQUARES = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
  x: Math.floor(at / ROWS),
  y: at % ROWS,
}));
const CHOICES = SQUARES.map((square, value) => ({ value, label: squareName(square) }));

const { edit } = usePlay<Gladiators>();
const rows = ref(
  bout.fighters.map(({ id, name, at, wounds, stamina, offBalance }) => ({
    id,
    name,
    at,
    wounds,
    stamina,
    offBalance,
  })),
);
const points = ref({ ...bout.points });
const typed = { rows, points };

function apply(): Promise<void> {
  const stations = rows.value.map(({ id, at, wounds, offBalance }) => ({ id, at, wounds, offBalance }));
  return edit({ type: 'arrange', stations, points: points.value });
}
</script>

<template>
  <ModalDialog :typed title="Arrange the arena" :width="540" :submit="apply" verb="Make it so">
    <div v-for="row in rows" :key="row.id" class="row" role="group" :aria-label="row.name">
      <strong class="grow clip">{{ row.name }}</strong>
      <ChoiceField
        label="Square"
        :value="row.at.x * ROWS + row.at.y"
        :choices="CHOICES"
        @change="row.at = SQUARES[$event] ?? row.at"
      />
      <NumberField v-model:value="row.wounds" class="count" label="Wounds" :max="row.stamina" />
      <label class="row"><input v-model="row.offBalance" type="checkbox" />Off balance</label>
    </div>
    <div class="row">
      <strong class="grow">Action points left</strong>
      <NumberField
        v-for="side in bout.sides"
        :key="side.id"
        v-model:value="points[side.id]"
        class="points"
        :label="side.name"
        :max="9"
      />
    </div>
  </ModalDialog>
</template>

<style scoped>
.count {
  width: 70px;
}
.points {
  width: 110px;
}
</style>
