<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { campOf, isStruck, recordOf } from '@shared/campaign/battle/battle';
import { isRoadOpen } from '@shared/campaign/corrections/correction';
import type { Ruling } from '@shared/campaign/corrections/ruling';
import type { CampaignBattle, CampaignArmy } from '@shared/campaign/record/battle-record';
import { strengthOf } from '@shared/campaign/record/books';
import { HERO_STATUSES } from '@shared/campaign/record/campaign';
import { Refused } from '@shared/core/refusal';
import { within } from '@shared/core/words';
import { wordChoices } from '../../../ui/choices';
import ModalDialog from '../../../ui/ModalDialog.vue';
import SelectMenu from '../../../ui/SelectMenu.vue';
import ArmyPicker from '../battle/ArmyPicker.vue';
import CampTable from '../battle/CampTable.vue';
import WinnerChoice from '../battle/WinnerChoice.vue';
import { useCampaign } from '../campaign-store';
import CountField from '../CountField.vue';

const { battle } = defineProps<{ battle: CampaignBattle }>();

const store = useCampaign();
const { campaign } = store;
const record = recordOf(campaign, battle);
const [winner, date, reason] = [
  ref<string | null | undefined>(record.winner),
  ref(record.date ?? ''),
  ref(''),
];
const isClub = campaign.template.shape === 'open';
const struck = ref(isStruck(battle));
const armies = ref<string[][]>(battle.camps.map(({ sides }) => sides));
const manned = computed(() => armies.value.filter((army): army is CampaignArmy['sides'] => army.length > 0));
const follows = isClub
  ? 'Spoils, experience, fates and the table follow, in this battle and in all since.'
  : isRoadOpen(campaign, battle)
    ? 'Spoils, experience and fates follow a new winner, and so does the road that the war takes.'
    : 'Spoils and experience follow a new winner. The war has gone on, so the road taken stays.';

function forgetAbsentWinner(): void {
  if (winner.value !== null && !manned.value.some(([first]) => first === winner.value))
    winner.value = undefined;
}

const hasTroops = battle.camps.some((camp) => camp.units.length + camp.heroes.length > 0);

/** Only what the user touches is sent, since fog may hide how the rest stands now. */
const units = reactive(new Map<string, { strength?: number; experience?: number }>());
const heroes = reactive(new Map<string, { status?: (typeof HERO_STATUSES)[number]; experience?: number }>());
const typed = { winner, date, reason, struck, armies, units, heroes };

function send(): Promise<void> {
  const dated = { type: 'record', battle: battle.number, date: date.value || null } as const;
  const log = (rulings: Ruling[]): Promise<void> =>
    store.umpire({ rulings, reason: reason.value, battle: battle.number });
  if (struck.value) return log([{ ...dated, winner: record.winner, struck: true }]);
  if (manned.value.length < 2) throw new Refused('no-sides', 'Pick who fought on each side.');
  if (winner.value === undefined) throw new Refused('no-winner', 'Say who won, or that it was a draw.');
  return log([
    { ...dated, winner: winner.value, ...(isClub && { camps: manned.value, struck: false }) },
    ...[...units].map(([id, set]): Ruling => ({ type: 'unit', id, set })),
    ...[...heroes].map(([id, set]): Ruling => ({ type: 'hero', id, set })),
  ]);
}
</script>

<template>
  <ModalDialog
    :typed
    :title="`Correct ${within(battle.name)}`"
    :width="860"
    :submit="send"
    verb="Log the correction"
  >
    <p class="soft">{{ follows }} The chronicle notes the correction.</p>
    <template v-if="!struck">
      <ArmyPicker
        v-if="isClub && battle.matchId === null"
        v-model="armies"
        :sides="campaign.sides"
        many
        @update:model-value="forgetAbsentWinner"
      />
      <WinnerChoice v-model="winner" :camps="manned.map((sides) => campOf(sides, [], []))" />
    </template>
    <label v-if="isClub" class="row">
      <input v-model="struck" type="checkbox" />Strike it out, so that it counts for nothing
    </label>
    <div class="row">
      <label class="field"><span>Date</span><input v-model="date" type="date" /></label>
      <label class="field grow"
        ><span>Reason</span><input v-model="reason" maxlength="500" placeholder="We miscounted"
      /></label>
    </div>
    <p v-if="!struck && hasTroops" class="soft">
      To change anything else, set the unit or hero as it should be today.
    </p>
    <div v-if="!struck" class="halves align-top gap-20">
      <CampTable
        v-for="camp in battle.camps"
        :key="camp.sides[0]"
        :camp
        :unit-columns="['Strength', 'Experience']"
        :hero-columns="['Status', 'Experience']"
      >
        <template #hero="{ hero: { id, name, status, experience } }">
          <th scope="row" class="clip">{{ name }}</th>
          <td>
            <SelectMenu
              :label="`Status of ${name}`"
              :value="heroes.get(id)?.status ?? status"
              :choices="wordChoices(HERO_STATUSES)"
              @change="heroes.set(id, { ...heroes.get(id), status: $event })"
            />
          </td>
          <td>
            <CountField
              :label="`${name} experience`"
              :value="heroes.get(id)?.experience ?? experience"
              @change="heroes.set(id, { ...heroes.get(id), experience: $event })"
            />
          </td>
        </template>
        <template #unit="{ unit: { id, name, fullStrength, experience } }">
          <th scope="row" class="clip">{{ name }}</th>
          <td>
            <CountField
              :label="`${name} strength`"
              :value="units.get(id)?.strength ?? strengthOf(campaign, id)"
              :max="fullStrength"
              @change="units.set(id, { ...units.get(id), strength: $event })"
            />
          </td>
          <td>
            <CountField
              :label="`${name} experience`"
              :value="units.get(id)?.experience ?? experience"
              @change="units.set(id, { ...units.get(id), experience: $event })"
            />
          </td> </template
      ></CampTable>
    </div>
  </ModalDialog>
</template>
