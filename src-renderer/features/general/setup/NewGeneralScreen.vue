<script setup lang="ts">
import { Swords } from '@lucide/vue';
import { ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { TEMPERAMENT_HINTS, TEMPERAMENTS } from '@shared/core/temperament';
import { counted, sentenceCase } from '@shared/core/words';
import { MISSION_IDS, missionInWords, MISSIONS } from '@shared/general/missions';
import { PERIOD_IDS, PERIODS } from '@shared/general/periods';
import { CROSSINGS } from '@shared/general/setup';
import { USUAL_SURPRISES } from '@shared/general/surprise-tables';
import { ask } from '../../../client/ask';
import { useStored } from '../../../client/stored';
import { pathOf } from '../../../items/items';
import { useAttempt } from '../../../ui/attempt';
import ChoiceField from '../../../ui/ChoiceField.vue';
import PageFrame from '../../../ui/PageFrame.vue';
import TextField from '../../../ui/TextField.vue';
import SurprisesDialog from '../SurprisesDialog.vue';
import CampaignChoice from './CampaignChoice.vue';
import { useGeneralDraft } from './draft';
import GroundField from './GroundField.vue';
import ListField from './ListField.vue';

const EXAMPLES = {
  enemy: '24 Line Infantry\n24 Fusiliers\n24 Grenadiers\n12 Voltigeurs\n12 Lancers\n4 Foot Battery',
  mine: '24 Highlanders\n24 Militia\n24 Guards\n12 Light Infantry\n12 Dragoons\n4 Guns',
};
const CHARACTERS = TEMPERAMENTS.map((value) => ({
  value,
  label: sentenceCase(value),
  hint: TEMPERAMENT_HINTS[value],
}));

const [route, router] = [useRoute(), useRouter()];
const draft = useGeneralDraft();
const { attempt, working, problem } = useAttempt();
const rosters = useStored(() => ask('roster.list', {}), []);
const surprises = useStored(() => ask('general.surprises', {}), USUAL_SURPRISES);
const editing = ref(false);

if (route.query.again)
  void attempt(async () => {
    const { view, item } = await ask('general.open', { id: Number(route.query.again) });
    draft.repeat(view, `As in ${item.name}`);
  });

async function readSurprises(): Promise<void> {
  surprises.value = await ask('general.surprises', {});
}

async function begin(): Promise<void> {
  const setup = { ...draft.setup, surprises: surprises.value };
  const { item } = await ask('general.create', {
    name: draft.name || undefined,
    setup,
    link: draft.link ?? undefined,
  });
  draft.name = '';
  await router.push(pathOf(item));
}
</script>

<template>
  <PageFrame :width="1400">
    <div class="row gap-16">
      <h1 class="grow">The enemy general</h1>
      <CampaignChoice />
      <AppButton primary large :icon="Swords" :disabled="working" data-once @click="attempt(begin)"
        >Let him deploy</AppButton
      >
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <section class="card terms" aria-label="The mission and the commander">
      <ChoiceField
        v-model:value="draft.mission"
        label="Mission"
        :choices="MISSION_IDS.map((value) => ({ value, label: MISSIONS[value].name }))"
      />
      <TextField label="His name" :value="draft.setup.commander" @change="draft.chosen.commander = $event" />
      <ChoiceField
        label="His character"
        blank="Keep it from me"
        :value="draft.character"
        :choices="CHARACTERS"
        @change="draft.character = $event"
        @clear="draft.character = null"
      />
      <ChoiceField
        label="Period"
        :value="draft.setup.period"
        :choices="PERIOD_IDS.map((value) => ({ value, label: PERIODS[value].name }))"
        @change="draft.chosen.period = $event"
      />
      <ChoiceField
        v-model:value="draft.crossing"
        label="Foot cross a zone in"
        :choices="CROSSINGS.map((value) => ({ value, label: counted(value, 'turn') }))"
      />
      <AppButton @click="editing = true">Surprises: {{ surprises.rate }}…</AppButton>
      <p class="soft small whole">
        {{ missionInWords(draft.setup) }} You move the figures and roll the dice, under any rules. He makes a
        secret plan, and gives the orders.
      </p>
    </section>
    <div class="parts align-top">
      <ListField
        v-model="draft.lists.enemy"
        title="His army"
        :example="EXAMPLES.enemy"
        :rosters
        :is-fixed="draft.link !== null"
      />
      <ListField
        v-model="draft.lists.mine"
        title="Your army"
        :example="EXAMPLES.mine"
        :rosters
        :is-fixed="draft.link !== null"
      />
      <GroundField />
    </div>
    <SurprisesDialog v-if="editing" :surprises @saved="readSurprises" @close="editing = false" />
  </PageFrame>
</template>

<style scoped>
.terms {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr)) auto;
  align-items: end;
  gap: 6px 12px;
  padding-block: 10px;
}
.whole {
  grid-column: 1 / -1;
}
.parts {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr)) minmax(0, 1.35fr);
  gap: 12px;
}
</style>
