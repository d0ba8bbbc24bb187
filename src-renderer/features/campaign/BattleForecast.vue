<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { percent } from '@shared/core/words';
import type { Chances } from '@shared/opponents/win-chances';
import SideBadge from '../../ui/SideBadge.vue';
import { useCampaign } from './campaign-store';

defineProps<{ underWay: boolean }>();

const store = useCampaign();
const { side, enemy } = store.campaign.chain;
const chances = shallowRef<Chances | null>(null);
const own = computed(() => chances.value?.sides.find((known) => known.side === side.id));

void store.forecast().then((answer) => (chances.value = answer));
</script>

<template>
  <div class="forecast">
    <div class="row">
      <SideBadge :side="side" :size="20" />
      <span class="bar grow" :style="{ background: own && enemy.colour }">
        <span v-if="own" :style="{ width: `${own.chance * 100}%`, background: side.colour }" />
      </span>
      <SideBadge :side="enemy" :size="20" />
    </div>
    <p class="soft small figure" role="status">
      <template v-if="own">
        <strong>{{ percent(own.chance) }} to win</strong> ±{{ Math.round(own.margin * 100) }}, from
        {{ chances?.samples }} trials by the computer{{ underWay ? ', as it now stands' : '' }}
      </template>
      <template v-else>Reading the omens…</template>
    </p>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--sunken);
}
.bar span {
  border-right: 2px solid var(--surface);
}
p {
  text-align: center;
}
strong {
  color: var(--ink);
}
</style>
