<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { campsOf } from '@shared/campaign/club/fixture';
import type { Report } from '@shared/campaign/next-battle/report';
import type { CampaignArmy } from '@shared/campaign/record/battle-record';
import { TABLE_NAMES } from '@shared/campaign/tables';
import { Refused } from '@shared/core/refusal';
import { GROUNDS, type Ground } from '@shared/space/random-table';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { wordChoices } from '../../../ui/choices';
import ModalDialog from '../../../ui/ModalDialog.vue';
import ArmyPicker from '../battle/ArmyPicker.vue';
import ReportFields from '../battle/ReportFields.vue';
import WinnerChoice from '../battle/WinnerChoice.vue';
import { useCampaign } from '../campaign-store';

/** A battle that has been `fought` is entered with its result. Otherwise it is set up, to be settled in any way. */
const { fought } = defineProps<{ fought: boolean }>();

const catalog = useCatalog();
const store = useCampaign();
const sides = store.campaign.sides.filter(({ retired }) => !retired);
const armies = ref<string[][]>(sides.length === 2 ? sides.map(({ id }) => [id]) : [[], []]);
const [name, date] = [ref(''), ref(new Date().toLocaleDateString('sv'))];
const ground = ref<Ground | null>(null);
const absent = ref<string[]>([]);
const winner = ref<string | null>();
const report = shallowRef<Report>({ winner: null, turns: 0, units: [], heroes: [] });
const typed = { armies, name, date, ground, absent, winner, report };
const manned = computed(() => armies.value.filter((army): army is CampaignArmy['sides'] => army.length > 0));
const camps = computed(() => campsOf(catalog, store.campaign, { camps: manned.value, absent: [] }));

/** With no table to roll on and nothing to count, a draft would have nothing to show. */
const direct =
  TABLE_NAMES.every((table) => store.tables.off.includes(table)) &&
  store.campaign.course.counters.length === 0;

function send(): Promise<unknown> {
  const fixture = {
    name: name.value,
    date: date.value || null,
    ground: ground.value,
    camps: manned.value,
    absent: absent.value,
  };
  if (manned.value.length < 2) throw new Refused('no-sides', 'Pick who fought on each side.');
  if (!fought) return store.arrange({ fixture });
  if (winner.value === undefined) throw new Refused('no-winner', 'Say who won, or that it was a draw.');
  const there = campsOf(catalog, store.campaign, fixture).flatMap(({ units, heroes }) => [
    ...units,
    ...heroes,
  ]);
  const units = report.value.units.filter(({ unit }) => there.includes(unit));
  const heroes = report.value.heroes.filter(({ hero }) => there.includes(hero));
  return store.arrange({ fixture, report: { winner: winner.value, units, heroes }, apply: direct });
}
</script>

<template>
  <ModalDialog
    :typed
    :title="fought ? 'Enter a battle' : 'Set up a battle'"
    :width="860"
    :submit="send"
    :verb="!fought ? 'Set it up' : direct ? 'Enter it' : 'Draft the aftermath'"
  >
    <ArmyPicker v-model="armies" :sides :many="fought" @update:model-value="winner = undefined" />
    <WinnerChoice v-if="fought && camps.length > 1" v-model="winner" :camps />
    <div class="row align-bottom">
      <label class="field"><span>Date</span><input v-model="date" type="date" /></label>
      <label class="field grow"
        ><span>Name</span><input v-model="name" maxlength="120" placeholder="If it deserves one"
      /></label>
      <ChoiceField
        v-if="!fought"
        v-model:value="ground"
        label="Ground"
        blank="Any"
        :choices="wordChoices(GROUNDS)"
        @clear="ground = null"
      />
    </div>
    <ReportFields v-model="report" v-model:absent="absent" :camps :roll-call="!fought" />
  </ModalDialog>
</template>
