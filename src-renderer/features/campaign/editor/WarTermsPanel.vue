<script setup lang="ts">
import { computed } from 'vue';
import { victoryInWords } from '@shared/campaign/map/victory';
import { withDiplomacy } from '@shared/campaign/plan/nation-edits';
import { TURNS_A_YEAR } from '@shared/campaign/template/calendar';
import type { WarMap } from '@shared/campaign/template/map';
import { total } from '@shared/core/totals';
import { ordinal } from '@shared/core/words';
import NumberField from '../../../ui/NumberField.vue';
import { usePlanEditor } from './plan-editor';

const { plan, amend, change } = usePlanEditor<WarMap>();
const victory = computed(() => plan.value.victory);
const set = (terms: Partial<WarMap['victory']>): boolean => amend((map) => Object.assign(map.victory, terms));
</script>

<template>
  <div class="stack">
    <p class="prose"><strong>To win:</strong> {{ victoryInWords(plan) }}</p>
    <label class="row"
      ><input type="checkbox" :checked="victory.capital" @change="set({ capital: !victory.capital })" />A side
      that loses its capital is beaten</label
    >
    <label class="row"
      ><input type="checkbox" :checked="victory.leader" @change="set({ leader: !victory.leader })" />A side
      whose leader is slain is beaten</label
    >
    <div class="thirds gap-8 align-bottom">
      <NumberField
        label="Worth that wins"
        blank="None"
        :value="victory.worth"
        :min="1"
        :max="10000"
        @change="set({ worth: $event })"
        @clear="set({ worth: null })"
      />
      <NumberField
        label="Turns"
        :value="victory.turns"
        :min="1"
        :max="200"
        @change="set({ turns: $event })"
      />
      <NumberField
        label="Most units in a force"
        :value="plan.mostUnits"
        :min="1"
        :max="30"
        @change="amend((map) => (map.mostUnits = $event))"
      />
    </div>
    <p class="soft small">
      All the places together are worth {{ total(plan.places, ({ worth }) => worth) }}.
    </p>
    <h3>How the war is waged</h3>
    <label class="row"
      ><input
        type="checkbox"
        :checked="!!plan.diplomacy"
        @change="change(withDiplomacy(plan, !plan.diplomacy))"
      />Nations can make peace, alliances and war</label
    >
    <label class="row"
      ><input
        type="checkbox"
        :checked="plan.militia"
        @change="change({ ...plan, militia: !plan.militia })"
      />Levies rise for a nation that has lost home ground</label
    >
    <div class="row">
      <NumberField
        class="grow"
        label="First year"
        blank="No seasons"
        :value="plan.firstYear"
        :min="1"
        :max="100000"
        @change="change({ ...plan, firstYear: $event })"
        @clear="change({ ...plan, firstYear: undefined })"
      />
      <NumberField
        class="grow"
        label="Upkeep a turn"
        suffix="%"
        blank="None"
        :value="plan.upkeep"
        :max="100"
        @change="change({ ...plan, upkeep: $event })"
        @clear="change({ ...plan, upkeep: undefined })"
      />
    </div>
    <p class="soft small">
      With a first year, every {{ ordinal(TURNS_A_YEAR) }} turn is winter. Upkeep is a share of each unit’s
      price.
    </p>
  </div>
</template>
