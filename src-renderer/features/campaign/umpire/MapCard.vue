<script setup lang="ts">
import type { Ruling } from '@shared/campaign/corrections/ruling';
import { holdingOf } from '@shared/campaign/record/campaign';
import type { WarMap } from '@shared/campaign/template/map';
import { sentenceCase } from '@shared/core/words';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { namedChoices } from '../../../ui/choices';
import { useCampaign } from '../campaign-store';
import CampaignTerm from '../CampaignTerm.vue';

defineProps<{ map: WarMap }>();

const store = useCampaign();
const rule = (ruling: Ruling): Promise<void> => store.umpire({ rulings: [ruling] });
</script>

<template>
  <section class="card stack" aria-label="The map">
    <div class="row">
      <h3 class="grow">The map</h3>
      <label class="row">
        <input
          type="checkbox"
          :checked="store.campaign.course.fog"
          @change="rule({ type: 'fog', on: !store.campaign.course.fog })"
        />
        <CampaignTerm rule="fog">Fog of war</CampaignTerm>
      </label>
    </div>
    <span class="eyebrow">Where each force stands</span>
    <div class="field-grid">
      <ChoiceField
        v-for="{ id, name, place } in store.campaign.forces"
        :key="id"
        :label="name"
        :value="place"
        :choices="namedChoices(map.places)"
        @change="rule({ type: 'force', id, set: { place: $event } })"
      />
    </div>
    <span class="eyebrow">Who holds each place</span>
    <div class="field-grid">
      <ChoiceField
        v-for="{ id, name } in map.places"
        :key="id"
        :label="sentenceCase(name)"
        blank="Nobody"
        :value="holdingOf(store.campaign, id).holder"
        :choices="namedChoices(store.campaign.sides)"
        @change="rule({ type: 'place', id, set: { holder: $event } })"
        @clear="rule({ type: 'place', id, set: { holder: null } })"
      />
    </div>
  </section>
</template>
