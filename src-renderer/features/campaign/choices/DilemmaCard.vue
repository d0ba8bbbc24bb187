<script setup lang="ts">
import { computed } from 'vue';
import { eventTextInWords } from '@shared/campaign/chronicle/facts';
import { isAffordable } from '@shared/campaign/events/dilemmas';
import { effectInWords } from '@shared/campaign/events/effects';
import type { Dilemma } from '@shared/campaign/record/campaign';
import type { EventOutcome } from '@shared/campaign/template/events';
import { useCampaign } from '../campaign-store';
import OptionCard from './OptionCard.vue';
import CampaignTerm from '../CampaignTerm.vue';
import { rollsInWords } from './chances';
const { dilemma } = defineProps<{ dilemma: Dilemma }>();

const store = useCampaign();
const text = computed(() =>
  eventTextInWords(store.campaign, dilemma.text, { ...dilemma, force: dilemma.force?.name ?? null }),
);
const told = ({ effects }: EventOutcome): string[] =>
  effects.map((effect) => effectInWords(effect, store.campaign.template)).filter(Boolean);
const options = computed(() =>
  dilemma.choices.map((choice) => ({
    title: choice.label,
    gains: told(choice).length > 0 ? told(choice) : ['nothing comes of it'],
    risks: choice.risk
      ? [
          `On a roll of ${rollsInWords(choice.risk.on)}, instead: ${told(choice.risk).join('; ') || 'nothing'}.`,
        ]
      : [],
    disabled: store.busy || !isAffordable(store.campaign, dilemma, choice),
  })),
);
</script>

<template>
  <section class="stack gap-6" aria-label="A dilemma">
    <h3>
      <CampaignTerm rule="events">{{ dilemma.title }}</CampaignTerm>
    </h3>
    <p class="prose small">{{ text }}</p>
    <OptionCard
      v-for="(option, index) in options"
      :key="index"
      v-bind="option"
      @click="store.choose(dilemma.side, index)"
    />
  </section>
</template>
