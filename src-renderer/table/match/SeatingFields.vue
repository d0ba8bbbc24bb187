<script setup lang="ts">
import { HUMAN } from '@shared/core/match/record';
import type { OptionValues } from '@shared/core/options';
import type { Side } from '@shared/core/side';
import { levelsThatDiffer } from '@shared/kit/arena/fighters';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import PlayerSelect from '../../ui/PlayerSelect.vue';
import SeatStyleFields from '../../ui/SeatStyleFields.vue';
import SideBadge from '../../ui/SideBadge.vue';
import RealDiceSwitch from './RealDiceSwitch.vue';
import RealTableFields from './RealTableFields.vue';
import { PLAIN_STYLE, type SeatChoices } from './start-match';

defineProps<{ rules: RuleSet; sides: readonly Side[]; options?: OptionValues }>();
const seating = defineModel<SeatChoices>({ required: true });
</script>

<template>
  <div v-for="(side, index) in sides" :key="side.id" class="stack gap-4">
    <div class="row">
      <SideBadge :side :size="28" />
      <strong class="grow clip">{{ side.name }}</strong>
      <PlayerSelect
        :side="side.name"
        :offered="levelsThatDiffer(rules, options)"
        :player="seating.players[index] ?? ''"
        @change="seating = { ...seating, players: seating.players.with(index, $event) }"
      />
    </div>
    <SeatStyleFields
      :rules
      :side="side.name"
      :computer="seating.players[index] !== HUMAN"
      :model-value="seating.styles[index] ?? PLAIN_STYLE"
      @update:model-value="seating = { ...seating, styles: seating.styles.with(index, $event) }"
    />
  </div>
  <RealDiceSwitch
    :model-value="seating.realDice"
    @update:model-value="seating = { ...seating, realDice: $event }"
  />
  <RealTableFields
    v-if="rules.tabletop && seating.players.includes(HUMAN)"
    :model-value="seating.table"
    @update:model-value="seating = { ...seating, table: $event }"
  />
</template>
