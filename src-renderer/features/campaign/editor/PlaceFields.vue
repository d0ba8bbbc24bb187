<script setup lang="ts">
import { ChevronLeft, Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { withoutPlace } from '@shared/campaign/plan/map-edits';
import { LONGEST_PROSE } from '@shared/campaign/template/common';
import { PLACE_KINDS, placeOf, powerOf, type Place, type WarMap } from '@shared/campaign/template/map';
import { moneyOf } from '@shared/campaign/template/periods';
import { sentenceCase } from '@shared/core/words';
import { GROUNDS } from '@shared/space/random-table';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { wordChoices } from '../../../ui/choices';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { LABEL_SIDES, sideChoices } from './choices';
import { useScenarioOffers } from './own-plans';
import { usePlanEditor } from './plan-editor';
import UnitsField from './UnitsField.vue';
import WayFields from './WayFields.vue';

const { place } = defineProps<{ place: Place }>();

const { plan, change, amend, choose } = usePlanEditor<WarMap>();
const scenarios = useScenarioOffers(plan.value.rules);
const tables = computed(() => [
  ...(place.table ? [{ value: 'kept', label: 'A table of its own' }] : []),
  ...scenarios.value.map(({ key, name }) => ({ value: String(key), label: `The table of ${name}` })),
]);

const set = (fields: Partial<Place>): boolean =>
  amend((map) => Object.assign(placeOf(map, place.id), fields));

function setAllies(fields: Partial<Place['oath']>): void {
  set({
    oath: {
      side: plan.value.powers[0]?.side.id ?? '',
      name: 'Allies',
      text: '',
      units: [],
      ...place.oath,
      ...fields,
    },
  });
}

function lay(wanted: string): void {
  const scenario = scenarios.value.find(({ key }) => String(key) === wanted);
  if (scenario) set({ table: scenario.draft.setup.table });
}
</script>

<template>
  <section class="stack" aria-label="The place">
    <div class="row">
      <AppButton quiet small :icon="ChevronLeft" @click="choose(null)">All places</AppButton>
      <span class="grow" />
      <AppButton quiet small :icon="Trash2" @click="change(withoutPlace(plan, place.id))">Remove</AppButton>
    </div>
    <div class="fields">
      <TextField label="Name" :value="place.name" @change="set({ name: $event })" />
      <ChoiceField
        label="Held by"
        blank="Nobody"
        :value="place.holder"
        :choices="sideChoices(plan)"
        @change="set({ holder: $event })"
        @clear="set({ holder: null })"
      />
      <ChoiceField
        label="Drawn as"
        :value="place.kind"
        :choices="wordChoices(PLACE_KINDS)"
        @change="set({ kind: $event })"
      />
      <NumberField
        :label="`${sentenceCase(moneyOf(plan))} a turn`"
        :value="place.income"
        :max="1000"
        @change="set({ income: $event })"
      />
      <NumberField label="Worth" :value="place.worth" :max="100" @change="set({ worth: $event })" />
      <NumberField label="Walls, in turns" :value="place.walls" :max="10" @change="set({ walls: $event })" />
      <ChoiceField
        class="narrow"
        label="Name goes"
        :value="place.label"
        :choices="LABEL_SIDES"
        @change="set({ label: $event })"
      />
      <ChoiceField
        label="Country"
        :value="place.ground"
        :choices="wordChoices(GROUNDS)"
        @change="set({ ground: $event })"
      />
      <ChoiceField
        v-if="tables.length > 0"
        label="Battlefield"
        blank="Made from its country"
        :value="place.table && 'kept'"
        :choices="tables"
        @change="lay"
        @clear="set({ table: undefined })"
      />
      <label class="row whole"
        ><input type="checkbox" :checked="place.recruits" @change="set({ recruits: !place.recruits })" />Units
        can be raised here</label
      >
    </div>
    <WayFields :place="place.id" ways="roads" />
    <WayFields :place="place.id" ways="crossings" />
    <AppButton v-if="!place.oath" small :icon="Plus" @click="setAllies({})">
      Allies who join the side that takes it
    </AppButton>
    <div v-else class="fields">
      <div class="row whole">
        <h3 class="grow">Allies</h3>
        <IconButton :icon="Trash2" label="Remove the allies" @click="set({ oath: undefined })" />
      </div>
      <TextField label="Name of their force" :value="place.oath.name" @change="setAllies({ name: $event })" />
      <ChoiceField
        class="whole"
        label="They join"
        :value="place.oath.side"
        :choices="sideChoices(plan)"
        @change="setAllies({ side: $event })"
      />
      <TextField
        label="What the chronicle says"
        :value="place.oath.text"
        :rows="3"
        :longest="LONGEST_PROSE"
        @change="setAllies({ text: $event })"
      />
      <UnitsField
        class="whole"
        label="Allied units"
        :units="place.oath.units"
        :livery="powerOf(plan, place.oath.side).side"
        @change="setAllies({ units: $event })"
      />
    </div>
  </section>
</template>

<style scoped>
.fields > .narrow {
  grid-column: auto;
}
</style>
