<script setup lang="ts">
import { computed } from 'vue';
import { leaderOf, musterOf, type Hero } from '@shared/campaign/campaign';
import { commandOf, escortOf, levelOf } from '@shared/campaign/heroes';
import type { Mark } from '@shared/campaign/tables';
import { listed, sentenceCase, signed } from '@shared/core/words';
import SideBadge from '../../ui/SideBadge.vue';
import { useCampaign } from './campaign-store';
import CampaignTerm from './CampaignTerm.vue';
import ExperienceTrack from './ExperienceTrack.vue';

const { hero } = defineProps<{ hero: Hero }>();

const store = useCampaign();
const chain = computed(() => store.campaign.chain);
const leads = computed(() => hero === leaderOf(store.campaign));
const escort = computed(() => escortOf(store.campaign));
const heir = computed(() => chain.value.heroes[store.campaign.heroes.length]);

function effectOf({ command, returns }: Mark): string {
  return listed(
    Object.entries({ command, returns }).flatMap(([what, by]) => (by ? [`${signed(by)} to ${what}`] : [])),
  );
}
</script>

<template>
  <section class="card hero" :aria-label="hero.name">
    <div class="row">
      <SideBadge :side="chain.side" :size="52" />
      <div class="grow">
        <h2>{{ hero.name }}</h2>
        <p class="epithet soft">{{ hero.epithet }}</p>
      </div>
    </div>
    <div class="row">
      <strong
        ><CampaignTerm rule="levels">Level {{ levelOf(chain.tables, hero.experience) }}</CampaignTerm></strong
      >
      <span class="chip" :class="hero.status === 'fit' ? 'good' : 'bad'">{{
        sentenceCase(hero.status)
      }}</span>
    </div>
    <ExperienceTrack :experience="hero.experience" :rungs="chain.tables.levels" />
    <p v-if="hero.status === 'fit' && escort" class="small">
      Rides with the {{ escort.name }}, and gives them
      {{ musterOf(chain).commandInWords(commandOf(chain.tables, hero)) }}.
    </p>
    <p v-for="mark in [...hero.traits, ...hero.wounds]" :key="mark.name" class="small">
      <strong>{{ mark.name }}:</strong> {{ effectOf(mark) }}
    </p>
    <p v-if="leads && heir" class="soft small">
      His <CampaignTerm rule="heirs">heir</CampaignTerm> is {{ heir.name }}, {{ heir.epithet }}.
    </p>
  </section>
</template>

<style scoped>
.hero {
  display: grid;
  gap: 8px;
  background: linear-gradient(var(--gold-wash), var(--surface) 110px);
}
h2 {
  font-size: 22px;
}
.epithet {
  font: italic 14px/1.2 var(--font-prose);
}
</style>
