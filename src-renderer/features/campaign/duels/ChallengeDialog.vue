<script setup lang="ts">
import { computed, ref } from 'vue';
import { duellistOf, whyNoChallenge } from '@shared/campaign/duels/challenge';
import { sideOf, type Hero } from '@shared/campaign/record/campaign';
import type { OptionValues } from '@shared/core/options';
import type { Profile } from '@shared/kit/arena/fighters';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import FighterRow from '../../../table/arena/FighterRow.vue';
import ChoiceField from '../../../ui/ChoiceField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import OptionsForm from '../../../ui/OptionsForm.vue';
import { useCampaign } from '../campaign-store';
import { useBeginDuel } from './duel-actions';

const { hero } = defineProps<{ hero: Hero }>();

const catalog = useCatalog();
const store = useCampaign();
const begin = useBeginDuel();
const foes = store.campaign.heroes
  .filter(({ side, status }) => side !== hero.side && status !== 'dead')
  .map((foe) => ({ foe, why: whyNoChallenge(store.campaign, hero, foe) }));

const picked = ref((foes.find(({ why }) => !why) ?? foes[0])?.foe.id);
const armed = ref<Record<string, Profile>>({});
const options = ref<OptionValues>({});
const byComputer = ref(false);
const typed = { picked, armed, options, byComputer };

const chosen = computed(() => foes.find(({ foe }) => foe.id === picked.value));
const pair = computed(() =>
  [hero, ...(chosen.value ? [chosen.value.foe] : [])].map((one) => ({
    ...one,
    profile: armed.value[one.id] ?? duellistOf(catalog, store.campaign, one),
  })),
);

function fight(): Promise<void> {
  const heroes = pair.value.map(({ id, profile }) => ({ hero: id, profile }));
  return begin((at) => ask('duel.challenge', { ...at, heroes, options: options.value }), !byComputer.value);
}
</script>

<template>
  <ModalDialog
    :typed
    :title="`${hero.name}’s challenge`"
    :width="600"
    :submit="chosen && !chosen.why ? fight : undefined"
    verb="Throw down the glove"
  >
    <p v-if="!chosen" class="soft">No enemy hero is known to be in the field.</p>
    <template v-else>
      <ChoiceField
        v-model:value="picked"
        label="Against"
        :choices="foes.map(({ foe }) => ({ value: foe.id, label: foe.name }))"
      />
      <p v-if="chosen.why" class="caution" role="status">{{ chosen.why }}</p>
      <template v-else>
        <FighterRow
          v-for="one in pair"
          :key="one.id"
          :game="catalog.duellingGame()"
          :fighter="one"
          :colour="sideOf(store.campaign, one.side).colour"
          :options
          :keep="({ profile }) => (armed[one.id] = profile)"
        />
        <p class="soft small">
          Whoever falls rolls for his fate, as after a battle, and a killing blow kills.
        </p>
        <label class="row"><input v-model="byComputer" type="checkbox" />The computer fights it</label>
        <OptionsForm v-model="options" :rules="catalog.duellingGame()" />
      </template>
    </template>
  </ModalDialog>
</template>
