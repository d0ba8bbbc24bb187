<script setup lang="ts">
import { computed } from 'vue';
import { coloursOf } from '@shared/campaign/battle/line-up';
import { quickChances, weighed } from '@shared/campaign/battle/quick-battle';
import type { CampaignBattle } from '@shared/campaign/record/battle-record';
import type { WarMap } from '@shared/campaign/template/map';
import { present } from '@shared/core/refusal';
import { sampledPercent, signed } from '@shared/core/words';
import { useCampaign } from '../campaign-store';
import SideBadge from '../../../ui/SideBadge.vue';
import HoverTip from '../../../ui/HoverTip.vue';
/** How the quick resolver weighs two paper armies, and what it would most likely make of them. */
const { battle, map } = defineProps<{ battle: CampaignBattle; map: WarMap }>();

const SAMPLES = 4000;

const store = useCampaign();
const armies = computed(() => {
  const { sides } = quickChances(store.campaign, map, battle, SAMPLES);
  const scales = weighed(store.campaign, map, battle);
  return battle.camps.map((camp, index) => ({
    ...present(scales[index], 'weighing'),
    ...present(sides[index], 'chance'),
    colours: coloursOf(store.campaign, camp),
  }));
});
</script>

<template>
  <div class="stack gap-4" role="group" aria-label="Odds">
    <span class="meter odds">
      <span
        v-for="{ colours, chance } in armies"
        :key="colours.id"
        :style="{ width: `${chance * 100}%`, background: colours.colour }"
      />
    </span>
    <div class="row small figure ends">
      <HoverTip v-for="{ colours, chance, margin, might, edge, parts } in armies" :key="colours.id">
        <span class="row gap-4" tabindex="0">
          <SideBadge :side="colours" :size="18" />
          <strong>{{ sampledPercent(chance) }}</strong>
          <span class="term">might {{ might }}{{ edge > 0 ? `, +${edge} to the dice` : '' }}</span>
        </span>
        <template #tip>
          <strong>{{ colours.name }}</strong>
          <span v-for="{ label, add } in parts" :key="label">{{ label }}: {{ signed(add) }}</span>
          <span>
            It wins {{ sampledPercent(chance) }} ±{{ Math.ceil(margin * 100) }} of {{ SAMPLES }} trials of the
            quick resolver.
          </span>
        </template>
      </HoverTip>
    </div>
  </div>
</template>

<style scoped>
.odds,
.ends {
  justify-content: space-between;
}
</style>
