<script setup lang="ts">
import { computed } from 'vue';
import { goldOf } from '@shared/campaign/books';
import { newsOf } from '@shared/campaign/chronicle/chronicle';
import { unitsIn } from '@shared/campaign/map/forces';
import { placeOf, type WarMap } from '@shared/campaign/template/map';
import { counted } from '@shared/core/words';
import ChoiceField from '../../../ui/ChoiceField.vue';
import BriefingCard from '../battle/BriefingCard.vue';
import { useCampaign } from '../campaign-store';
import EndingCard from '../EndingCard.vue';

const { map } = defineProps<{ map: WarMap }>();

const store = useCampaign();
const places = computed(() => map.places.map(({ id, name }) => ({ value: id, label: name })));
</script>

<template>
  <BriefingCard v-if="store.front" :front="store.front" />
  <EndingCard v-else-if="store.campaign.course.ending" :ending="store.campaign.course.ending" />
  <section v-else class="card stack">
    <p class="prose">{{ newsOf(store.campaign).join(' ') }}</p>
    <p v-if="store.viewer">{{ goldOf(store.campaign, store.viewer) }} gold</p>
    <div v-for="{ id, side, name, place, order } in store.campaign.forces" :key="id" class="row">
      <span class="grow"
        >{{ name }}: {{ counted(unitsIn(store.campaign, id).length, 'unit') }} at
        {{ placeOf(map, place).name }}</span
      >
      <ChoiceField
        v-if="side === store.viewer"
        label="March to"
        blank="Hold"
        :value="order.kind === 'march' ? order.to : null"
        :choices="places"
        @change="store.command(side, { type: 'order', force: id, order: { kind: 'march', to: $event } })"
        @clear="store.command(side, { type: 'order', force: id, order: { kind: 'hold' } })"
      />
    </div>
    <button type="button" class="button primary" :disabled="store.busy" @click="store.endTurn(store.viewer)">
      End the turn
    </button>
  </section>
</template>
