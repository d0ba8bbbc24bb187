<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, ref } from 'vue';
import { HUMAN } from '@shared/core/match/record';
import { optionsIn } from '@shared/core/rules/house-rules';
import { levelsThatDiffer } from '@shared/kit/arena/fighters';
import PlayerSelect from '../../ui/PlayerSelect.vue';
import PopoverPanel from '../../ui/PopoverPanel.vue';
import SeatStyleFields from '../../ui/SeatStyleFields.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useMatch } from './match-store';
import RealTableFields from './RealTableFields.vue';

const store = useMatch();
const open = ref(false);
const allReal = computed(() => Object.values(store.match?.seats ?? {}).every(({ realDice }) => realDice));

function setRealDice(sides: readonly { id: string }[], event: Event): Promise<boolean> {
  const realDice = (event.target as HTMLInputElement).checked;
  return store.seat(Object.fromEntries(sides.map(({ id }) => [id, { realDice }])));
}

function handOver(): Promise<boolean> {
  open.value = false;
  return store.handOver();
}
</script>

<template>
  <PopoverPanel v-model:open="open">
    <template #trigger>
      <button type="button" class="tool" :disabled="store.replaying || !!store.match?.outcome">
        <Dices :size="16" />Players and dice
      </button>
    </template>
    <table class="table compact">
      <thead>
        <tr>
          <th>Side</th>
          <th>Played by</th>
          <th>
            <label class="row">
              <input
                type="checkbox"
                aria-label="Real dice for all"
                :checked="allReal"
                @change="setRealDice(store.sides, $event)"
              />Real dice
            </label>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="side in store.sides" :key="side.id">
          <th scope="row">
            <span class="row name"
              ><SideBadge :side /><span class="clip">{{ side.name }}</span></span
            >
          </th>
          <td>
            <div class="row">
              <PlayerSelect
                :offered="levelsThatDiffer(store.rules ?? {}, optionsIn(store.shown))"
                :side="side.name"
                :player="store.match?.seats[side.id]?.player ?? ''"
                @change="store.seat({ [side.id]: { player: $event } })"
              />
              <SeatStyleFields
                :side="side.name"
                :computer="store.match?.seats[side.id]?.player !== HUMAN"
                :model-value="{
                  temperament: store.match?.seats[side.id]?.temperament ?? null,
                  handicap: null,
                }"
                @update:model-value="store.seat({ [side.id]: { temperament: $event.temperament } })"
              />
            </div>
          </td>
          <td>
            <input
              type="checkbox"
              :aria-label="`Real dice for ${side.name}`"
              :checked="store.match?.seats[side.id]?.realDice"
              @change="setRealDice([side], $event)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <RealTableFields
      v-if="store.rules?.tabletop && store.hasHuman"
      :model-value="store.table"
      @update:model-value="store.setTable"
    />
    <div class="row foot">
      <small class="soft grow">With real dice you roll on your own table, and type in the faces.</small>
      <AppButton :disabled="!store.hasHuman" @click="handOver">Finish it for me</AppButton>
    </div>
  </PopoverPanel>
</template>

<style scoped>
.name {
  max-width: 170px;
  font-weight: 600;
}
.foot {
  max-width: 440px;
}
</style>
