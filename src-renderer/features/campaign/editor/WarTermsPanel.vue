<script setup lang="ts">
import { computed } from 'vue';
import { victoryInWords } from '@shared/campaign/map/victory';
import type { WarMap } from '@shared/campaign/template/map';
import { total } from '@shared/core/totals';
import NumberField from '../../../ui/NumberField.vue';
import { usePlanEditor } from './plan-editor';

const { plan, amend } = usePlanEditor<WarMap>();
const victory = computed(() => plan.value.victory);
const set = (terms: Partial<WarMap['victory']>): boolean => amend((map) => Object.assign(map.victory, terms));
</script>

<template>
  <div class="stack">
    <p class="prose"><strong>To win:</strong> {{ victoryInWords(plan) }}</p>
    <label class="row"
      ><input type="checkbox" :checked="victory.capital" @change="set({ capital: !victory.capital })" />Taking
      the enemy’s capital wins</label
    >
    <label class="row"
      ><input type="checkbox" :checked="victory.leader" @change="set({ leader: !victory.leader })" />Slaying
      his leader wins</label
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
  </div>
</template>
