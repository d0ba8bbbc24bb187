<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { onUnmounted, ref } from 'vue';
import { useRoute } from 'vue-router';
import { optionsIn } from '@shared/core/house-rules';
import { GAMES } from '../../games';
import { useMatch } from '../../table/match/match-store';
import { provideRuleLookup } from '../../table/match/rule-lookup';
import { provideOptionsInForce } from '../../table/rulebook/in-force';
import { useAttempt } from '../../ui/attempt';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';

const props = defineProps<{ id: number }>();
const store = useMatch();
const { attempt, problem } = useAttempt();
const { open } = useRoute().query;
const ready = ref(false);
provideOptionsInForce(() => (store.match ? optionsIn(store.match.start) : {}));
provideRuleLookup();

void attempt(async () => {
  await store.open(props.id, open === 'start' || open === 'replay' ? open : 'end');
  ready.value = true;
});
onUnmounted(() => store.match?.item.id === props.id && store.close());
</script>

<template>
  <PageFrame v-if="problem">
    <EmptyState :icon="CircleAlert" title="This match cannot be opened" :text="problem" />
  </PageFrame>
  <component :is="GAMES[store.match.rules]?.view" v-else-if="ready && store.match" />
</template>
