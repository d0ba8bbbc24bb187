<script setup lang="ts">
import { heroInWords } from '@shared/campaign/chronicle/hero';
import { FATE_NAMES, TYPED_FATES, type Amendments } from '@shared/campaign/record/amendments';
import type { HeroFate } from '@shared/campaign/record/battle-record';
import { heroOf } from '@shared/campaign/record/campaign';
import DiceRow from '../../../ui/DiceRow.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';
import CountField from '../CountField.vue';
import HeroPortrait from '../HeroPortrait.vue';
import { amendLine } from './amending';
import GiftChoice from './GiftChoice.vue';

type Line = Amendments['heroes'][number];

/** Without `amend`, a change goes to the aftermath of the battle in hand. */
const props = defineProps<{ fates: readonly HeroFate[]; amend?: (line: Line) => Promise<unknown> }>();

const FATE_CHOICES = TYPED_FATES.map((value) => ({ value, label: FATE_NAMES[value] }));

const store = useCampaign();
const nameOf = ({ hero }: HeroFate): string => heroOf(store.campaign, hero).name;

function change({ hero, ...fields }: Line): Promise<unknown> {
  return props.amend?.({ hero, ...fields }) ?? amendLine('heroes', { hero }, fields);
}
</script>

<template>
  <div v-for="fate in fates" :key="fate.hero" class="hero gap-8 align-top">
    <HeroPortrait :hero="heroOf(store.campaign, fate.hero)" :size="34" />
    <div class="stack gap-2">
      <div class="row">
        <strong class="grow proper-name"
          ><CampaignTerm :rule="fate.roll ? 'fate' : 'levels'">{{ nameOf(fate) }}</CampaignTerm></strong
        >
        <DiceRow :faces="fate.roll?.faces" />
      </div>
      <div v-if="fate.fate !== 'rested'" class="row">
        <SelectMenu
          class="grow compact"
          :label="`Fate of ${nameOf(fate)}`"
          :value="fate.fate"
          :choices="FATE_CHOICES"
          @change="change({ hero: fate.hero, fate: $event })"
        />
        <template v-if="fate.fate !== 'dead' && fate.fate !== 'captured'">
          <CountField
            :label="`${nameOf(fate)} experience`"
            :value="fate.earned"
            @change="change({ hero: fate.hero, earned: $event })"
          />
          <abbr class="soft small" title="Experience earned">xp</abbr>
        </template>
      </div>
      <p v-if="heroInWords(store.campaign, fate)" class="prose">{{ heroInWords(store.campaign, fate) }}</p>
      <GiftChoice :fate @choose="change({ hero: fate.hero, gift: $event })" />
    </div>
  </div>
</template>

<style scoped>
.hero {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
}
abbr {
  text-decoration: none;
}
.prose {
  font-size: 14px;
  line-height: 1.3;
}
</style>
