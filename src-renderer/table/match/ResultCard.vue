<script setup lang="ts">
import { History, Newspaper, RotateCcw, X } from '@lucide/vue';
import { onMounted, ref, useTemplateRef } from 'vue';
import { pathOf } from '../../items/items';
import { useFork } from './fork';
import { useMatch } from './match-store';

defineProps<{ wide?: boolean }>();

const store = useMatch();
const fork = useFork();
const open = ref(true);
const card = useTemplateRef('card');

// The card and not a button, since it comes unasked, and a key that was meant to skip must not take it away.
onMounted(() => card.value?.focus());
</script>

<template>
  <section
    v-if="open"
    ref="card"
    tabindex="-1"
    class="result card flex-column gap-12"
    :class="{ wide }"
    aria-label="Result"
  >
    <h2>{{ store.match?.overruling?.text ?? store.prompt?.text }}</h2>
    <p v-if="store.match?.overruling" class="soft">As it was played: {{ store.prompt?.text }}</p>
    <div class="detail"><slot /></div>
    <div class="row">
      <AppButton v-if="store.match?.parent" :to="pathOf(store.match.parent)" primary>
        Back to the {{ store.match.parent.kind }}
      </AppButton>
      <AppButton :icon="RotateCcw" :primary="!store.match?.parent" data-once @click="fork(0)">
        {{ store.match?.parent ? 'Friendly rematch' : 'Rematch' }}
      </AppButton>
      <AppButton :icon="History" @click="store.setReplaying(true)">Watch again</AppButton>
      <AppButton :to="`/report/${store.match?.item.id}`" :icon="Newspaper">Report</AppButton>
    </div>
    <IconButton class="close" :icon="X" label="Hide the result" @click="open = false" />
  </section>
  <AppButton v-else primary class="again" @click="open = true">Show the result</AppButton>
</template>

<style scoped>
.result {
  position: absolute;
  top: 50%;
  left: 50%;
  align-items: center;
  width: min-content;
  min-width: 600px;
  max-height: calc(100% - 24px);
  padding: 20px 24px;
  translate: -50% -50%;
  box-shadow: var(--shadow-high);
  outline: 0;
  animation: arrive 0.5s;
}
.wide {
  gap: 10px;
  width: min(860px, 100% - 24px);
  height: min(560px, 100% - 24px);
  padding-block: 14px;
}
.wide h2 {
  font-size: 19px;
}
.wide .detail {
  flex: 1;
}
h2 {
  padding: 0 44px;
  text-wrap: balance;
  font-size: 22px;
  text-align: center;
}
.detail {
  width: 100%;
  min-height: 0;
  overflow-y: auto;
}
.close {
  position: absolute;
  top: 10px;
  right: 10px;
}
.again {
  position: absolute;
  top: 12px;
  left: 12px;
}
@keyframes arrive {
  from {
    opacity: 0;
  }
}
</style>
