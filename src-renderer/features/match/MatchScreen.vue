<script setup lang="ts">
import { onUnmounted } from 'vue';
import { useRoute } from 'vue-router';
import { optionsIn } from '@shared/core/rules/house-rules';
import { useManualTopic } from '../../client/manual';
import { topicFor, viewFor } from '../../games';
import OpenedItem from '../../items/OpenedItem.vue';
import { useMatch } from '../../table/match/match-store';
import { provideRuleLookup } from '../../table/match/rule-lookup';
import { provideOptionsInForce } from '../../table/rulebook/in-force';

const props = defineProps<{ id: number }>();
const store = useMatch();

const { open } = useRoute().query;
const opening = open === 'start' || open === 'replay' ? open : 'end';
provideOptionsInForce(() => (store.match ? optionsIn(store.match.start) : {}));
provideRuleLookup();
useManualTopic(() => {
  if (store.replaying) return 'playing#watching-a-replay';
  if (store.table) return 'real-table';
  return store.rules ? topicFor(store.rules) : undefined;
});

onUnmounted(() => store.match?.item.id === props.id && store.close());
</script>

<template>
  <OpenedItem :open="() => store.open(id, opening)">
    <component :is="viewFor(store.rules)" v-if="store.rules"
  /></OpenedItem>
</template>
