<script setup lang="ts">
import { ImagePlus } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { portraitPart } from '@shared/campaign/chronicle/chronicle';
import { heroInWords } from '@shared/campaign/chronicle/hero';
import { heroService } from '@shared/campaign/chronicle/service';
import type { HeroFate } from '@shared/campaign/record/battle-record';
import { armyOf } from '@shared/campaign/record/books';
import type { Hero } from '@shared/campaign/record/campaign';
import { levelOf, markInWords, mustered } from '@shared/campaign/record/heroes';
import { TEMPERAMENT_HINTS } from '@shared/core/temperament';
import { sentenceCase } from '@shared/core/words';
import { ask } from '../../../client/ask';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import HeroDuels from '../duels/HeroDuels.vue';
import ExperienceTrack from '../ExperienceTrack.vue';
import HeroPortrait from '../HeroPortrait.vue';
import { pageLink } from '../pages';
import AnnotationChips from './AnnotationChips.vue';
import HeroDialog from './HeroDialog.vue';
import MarkChips from './MarkChips.vue';
import { statusInWords, whereabouts } from './member-words';
import MemberPage from './MemberPage.vue';
import RansomButton from './RansomButton.vue';
import ServiceTable from './ServiceTable.vue';

const { hero } = defineProps<{ hero: Hero }>();

const store = useCampaign();
const chooser = useTemplateRef('chooser');
const editing = ref(false);
const portraits = computed(() => store.stories[portraitPart(hero.id)]?.photographs ?? []);
const heir = computed(() => store.campaign.heroes.find(({ id }) => id === hero.heir));
const escort = computed(() => armyOf(store.campaign, hero.side).find(({ id }) => id === hero.unit));
const rate = (it: Hero): ReturnType<typeof store.campaignSupport.rateHero> =>
  store.campaignSupport.rateHero(mustered(store.campaign, it));

function deedOf(fate: HeroFate): string {
  const told = heroInWords(store.campaign, fate) || 'Came through unhurt.';
  return fate.commanded ? `In command. ${told}` : told;
}

/** The old picture goes only once the new one has been accepted. */
async function setPortrait(file?: File): Promise<void> {
  const [subject, old] = [{ item: store.id, part: portraitPart(hero.id) }, portraits.value];
  if (chooser.value) chooser.value.value = '';
  if (file) await ask('story.addPhotograph', { ...subject, fileName: file.name, bytes: await file.bytes() });
  for (const { id } of old) await ask('story.removePhotograph', { ...subject, photograph: id });
  await store.refresh();
}
</script>

<template>
  <MemberPage
    :member="hero"
    :ratings="rate(hero)"
    :plain="rate({ ...hero, experience: 0, marks: [] })"
    @edit="editing = true"
  >
    <div class="row gap-16">
      <HeroPortrait :hero :size="104" />
      <div class="grow">
        <h2>{{ hero.name }}</h2>
        <p class="prose soft">
          <em>{{ hero.epithet || hero.kind }}</em>
        </p>
        <div class="row small">
          <button type="button" class="link" @click="chooser?.click()">
            <ImagePlus :size="14" /> Choose a picture
          </button>
          <button v-if="portraits.length > 0" type="button" class="link" @click="setPortrait()">
            Use the emblem
          </button>
          <input
            ref="chooser"
            type="file"
            accept="image/*"
            hidden
            aria-label="Picture"
            @change="chooser?.files?.[0] && setPortrait(chooser.files[0])"
          />
        </div>
      </div>
    </div>
    <div class="row">
      <strong class="level"
        ><CampaignTerm rule="levels">Level {{ levelOf(store.tables, hero.experience) }}</CampaignTerm></strong
      >
      <ExperienceTrack :experience="hero.experience" :rungs="store.tables.levels" />
    </div>
    <p class="small">
      <strong>{{ sentenceCase(hero.temperament) }}.</strong> {{ TEMPERAMENT_HINTS[hero.temperament] }}
      <template v-if="escort && hero.status === 'fit'"
        >Rides with
        <RouterLink :to="pageLink({ unit: escort.id })" class="link">{{ escort.name }}</RouterLink>.
      </template>
      <template v-if="whereabouts(store.campaign, hero)">{{ whereabouts(store.campaign, hero) }}. </template>
      <template v-if="heir"
        ><CampaignTerm rule="heirs">Heir</CampaignTerm>:
        <RouterLink :to="pageLink({ hero: heir.id })" class="link">{{ heir.name }}</RouterLink>.
      </template>
      <template v-if="hero.bane">Whoever strikes him down is cursed.</template>
    </p>
    <div class="chips">
      <span v-if="statusInWords(store.campaign, hero)" class="chip bad">{{
        statusInWords(store.campaign, hero)
      }}</span>
      <RansomButton :hero />
      <AnnotationChips :holder="hero" on="hero" />
    </div>
    <ul v-if="hero.marks.length > 0" class="stack gap-4" aria-label="Traits, wounds, curses and relics">
      <li v-for="(mark, index) in hero.marks" :key="index" class="row wrap">
        <MarkChips :marks="[mark]" /><span class="soft small">{{
          [mark.kind, markInWords(mark)].filter(Boolean).join(': ')
        }}</span>
      </li>
    </ul>
    <HeroDuels :hero />
    <template #record>
      <ServiceTable title="Deeds" :record="heroService(store.campaign, hero)" :tell="deedOf" />
      <HeroDialog v-if="editing" :hero @close="editing = false" />
    </template>
  </MemberPage>
</template>

<style scoped>
h2 {
  font-size: 23px;
}
.level {
  white-space: nowrap;
}
</style>
