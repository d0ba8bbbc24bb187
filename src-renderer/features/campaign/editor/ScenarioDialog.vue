<script setup lang="ts">
import { BOTH, type ArmyIndex } from '@shared/sandbox/draft';
import ModalDialog from '../../../ui/ModalDialog.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import DraftPicture from '../../scenarios/DraftPicture.vue';
import type { ScenarioOffer } from '../../scenarios/scenario-groups';
import { useScenarioOffers } from './own-plans';

const { rules } = defineProps<{ rules: string }>();
defineEmits<{ pick: [scenario: ScenarioOffer, ours: ArmyIndex]; close: [] }>();
const scenarios = useScenarioOffers(rules);
</script>

<template>
  <ModalDialog title="Choose a scenario" :width="1000" @close="$emit('close')">
    <p class="soft">
      Your army takes the place of one side. The table, the terms and the other side are copied.
    </p>
    <div class="tiles">
      <section
        v-for="scenario in scenarios"
        :key="scenario.key"
        class="card tile"
        :aria-label="scenario.name"
      >
        <DraftPicture :draft="scenario.draft" cover class="picture" />
        <div class="stack words gap-4">
          <strong class="clip">{{ scenario.name }}</strong>
          <AppButton v-for="army in BOTH" :key="army" small data-once @click="$emit('pick', scenario, army)">
            <SideBadge :side="scenario.draft.setup.armies[army].side" :size="18" />
            <span class="grow clip">As {{ scenario.draft.setup.armies[army].side.name }}</span>
          </AppButton>
        </div>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.tile {
  cursor: default;
}
.picture {
  aspect-ratio: 1.9;
}
</style>
