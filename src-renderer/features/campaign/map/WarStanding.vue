<script setup lang="ts">
import { Coins, Star } from '@lucide/vue';
import { computed } from 'vue';
import { incomeOf } from '@shared/campaign/map/supply';
import { victoryInWords, worthHeld } from '@shared/campaign/map/victory';
import { goldOf } from '@shared/campaign/record/books';
import { total } from '@shared/core/totals';
import HoverTip from '../../../ui/HoverTip.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import { barFill } from '../bar-fill';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import { useMapOrders } from './map-orders';

const store = useCampaign();
const { map } = useMapOrders();
const whole = computed(() => total(map.value.places, ({ worth }) => worth) || 1);
const shares = computed(() =>
  store.campaign.sides.map((side) => ({ side, worth: worthHeld(store.campaign, map.value, side.id) })),
);
</script>

<template>
  <header class="stack gap-6">
    <div class="row">
      <h2 class="grow">Turn {{ store.campaign.course.turn }} of {{ map.victory.turns }}</h2>
      <span v-if="store.viewer" class="row purse figure">
        <Coins :size="17" /><strong>{{ goldOf(store.campaign, store.viewer) }} gold</strong>
        <span class="soft small">
          <CampaignTerm rule="supply">+{{ incomeOf(store.campaign, map, store.viewer) }} a turn</CampaignTerm>
        </span>
      </span>
    </div>
    <HoverTip :text="`To win: ${victoryInWords(map)}`">
      <div class="row track small figure" tabindex="0">
        <template v-for="({ side, worth }, index) in shares" :key="side.id">
          <span v-if="index > 0" class="grow meter">
            <span
              v-for="share in shares"
              :key="share.side.id"
              :style="{ width: `${(100 * share.worth) / whole}%`, background: barFill(share.side.colour) }"
            />
          </span>
          <SideBadge :side :size="20" />
          <strong :aria-label="`${side.name}: places worth ${worth}`">{{ worth }}</strong>
        </template>
        <span v-if="map.victory.worth" class="row soft goal"
          ><Star :size="13" />{{ map.victory.worth }} to win</span
        >
      </div>
    </HoverTip>
  </header>
</template>

<style scoped>
.purse,
.track {
  gap: 6px;
}
.purse svg {
  color: var(--gold);
}
.meter > span {
  transition: width 0.7s;
}
.goal {
  gap: 3px;
  margin-left: 6px;
}
</style>
