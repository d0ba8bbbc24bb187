<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { armyOf } from '@shared/campaign/campaign';
import type { Ending } from '@shared/campaign/chain';
import { chronicleOf } from '@shared/campaign/chronicle';
import { counted } from '@shared/core/words';
import SideBadge from '../../ui/SideBadge.vue';
import { useCampaign } from './campaign-store';
import { takeLooseFocus } from './page-turn';
import VerdictChip from './VerdictChip.vue';

const { ending } = defineProps<{ ending: Ending }>();
defineEmits<{ read: [] }>();

const store = useCampaign();
const heading = useTemplateRef('heading');
const victor = computed(() => store.campaign.chain[ending.won ? 'side' : 'enemy']);
const survivors = computed(() => {
  const { roster } = store.campaign.chain;
  const left = armyOf(store.campaign).filter((unit) => roster.some(({ id }) => id === unit.id));
  return `Of the ${counted(roster.length, 'unit')} that set out, ${left.length || 'none'} saw the end.`;
});

onMounted(() => takeLooseFocus(heading.value));
</script>

<template>
  <section class="card ending" :class="{ won: ending.won }" aria-label="The ending">
    <SideBadge :side="victor" :size="60" />
    <div>
      <span class="eyebrow">The {{ victor.name }} win the war</span>
      <h2 ref="heading" tabindex="-1">{{ ending.name }}</h2>
    </div>
    <p class="prose">{{ ending.text }}</p>
    <ol>
      <li v-for="{ battle, stage, verdict } in chronicleOf(store.campaign)" :key="battle.number" class="row">
        <span class="grow clip">{{ stage.name }}</span><VerdictChip :verdict="verdict" />
      </li>
    </ol>
    <p class="soft small">{{ survivors }}</p>
    <div class="row">
      <button type="button" class="button primary" @click="$emit('read')">
        <BookOpen :size="16" />Read the chronicle
      </button>
      <RouterLink to="/new/campaign" class="button">Another campaign</RouterLink>
    </div>
  </section>
</template>

<style scoped>
.ending {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-evenly;
  gap: 8px;
  padding: 16px 28px;
  background: linear-gradient(var(--bad-wash), var(--surface) 45%);
  text-align: center;
}
.won {
  background: linear-gradient(var(--gold-wash), var(--surface) 45%);
}
h2 {
  font-size: 30px;
  outline: 0;
}
ol {
  width: min(100%, 340px);
  text-align: left;
}
li {
  padding: 3px 0;
  border-top: 1px solid var(--line);
}
</style>
