<script setup lang="ts">
import { Star, Swords } from '@lucide/vue';
import { computed } from 'vue';
import { areAtWar, nationsLeft } from '@shared/campaign/map/relations';
import { victoryInWords, worthHeld } from '@shared/campaign/map/victory';
import { sideOf } from '@shared/campaign/record/campaign';
import { dateOf } from '@shared/campaign/template/calendar';
import { total } from '@shared/core/totals';
import { barFill } from '../bar-fill';
import { useCampaign } from '../campaign-store';
import { useMapOrders } from './map-orders';
import SideBadge from '../../../ui/SideBadge.vue';
import WarPurse from './WarPurse.vue';
import HoverTip from '../../../ui/HoverTip.vue';
const store = useCampaign();
const { map } = useMapOrders();

const course = computed(() => store.campaign.course);
const whole = computed(() => total(map.value.places, ({ worth }) => worth) || 1);
const shares = computed(() =>
  nationsLeft(course.value, map.value).map((id) => ({
    side: sideOf(store.campaign, id),
    worth: worthHeld(store.campaign, map.value, id),
    hostile: map.value.diplomacy && store.viewer !== null && areAtWar(course.value, store.viewer, id),
  })),
);
const count = computed(() => `${course.value.turn} of ${map.value.victory.turns}`);
</script>

<template>
  <header class="stack gap-6">
    <div class="row">
      <h2 class="grow clip">{{ map.firstYear ? dateOf(map, course.turn) : `Turn ${count}` }}</h2>
      <WarPurse v-if="store.viewer" :side="store.viewer" :map />
      <span v-else-if="map.firstYear" class="soft small figure">Turn {{ count }}</span>
    </div>
    <HoverTip :text="`To win: ${victoryInWords(map)}`">
      <div class="stack gap-4 small figure" tabindex="0">
        <span class="meter">
          <span
            v-for="{ side, worth } in shares"
            :key="side.id"
            :style="{ width: `${(100 * worth) / whole}%`, background: barFill(side.colour) }"
          />
        </span>
        <div class="row wrap nations">
          <span
            v-for="{ side, worth, hostile } in shares"
            :key="side.id"
            class="row gap-2"
            :title="side.name"
          >
            <SideBadge :side :size="18" />
            <strong :aria-label="`${side.name}: places worth ${worth}`">{{ worth }}</strong>
            <Swords v-if="hostile" :size="12" class="hostile" aria-label="At war with you" />
          </span>
          <span v-if="map.victory.worth" class="row soft gap-2 goal"
            ><Star :size="13" />{{ map.victory.worth }} to win</span
          >
        </div>
      </div>
    </HoverTip>
  </header>
</template>

<style scoped>
h2 {
  font-size: 19px;
}
.meter {
  justify-content: start;
}
.meter > span {
  transition: width 0.7s;
}
.nations {
  gap: 2px 10px;
}
.hostile {
  color: var(--bad);
}
.goal {
  margin-left: auto;
}
</style>
