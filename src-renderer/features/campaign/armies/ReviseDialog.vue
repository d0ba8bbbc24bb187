<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import type { CampaignSide } from '@shared/campaign/record/campaign';
import { asPaperUnits } from '@shared/campaign/typed-roster';
import { revisionsFor } from '@shared/campaign/umpire/revision';
import { Refused } from '@shared/core/refusal';
import type { ForeignRoster } from '@shared/rosters/foreign-roster';
import { ask } from '../../../client/ask';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useCampaign } from '../campaign-store';

const { side } = defineProps<{ side: CampaignSide }>();

const store = useCampaign();
const rosters = shallowRef<Saved<ForeignRoster>[] | null>(null);
const chosen = ref(0);
const roster = computed(() => rosters.value?.[chosen.value]);
const revisions = computed(() =>
  roster.value ? revisionsFor(store.campaign, side.id, asPaperUnits(roster.value.content)) : [],
);
const declined = ref<number[]>([]);
const typed = { chosen, declined };
const accepted = computed({
  get: () => allBut(declined.value),
  set: (ticked) => (declined.value = allBut(ticked)),
});

void ask('roster.list', {}).then((found) => (rosters.value = found));
watch(chosen, () => (declined.value = []), { flush: 'sync' });

function allBut(some: number[]): number[] {
  return [...revisions.value.keys()].filter((at) => !some.includes(at));
}

function send(): Promise<void> {
  const rulings = revisions.value.filter((_, at) => accepted.value.includes(at)).map(({ ruling }) => ruling);
  if (rulings.length === 0) throw new Refused('no-changes', 'There are no changes to make.');
  return store.umpire({ rulings, reason: `The list ${roster.value?.item.name ?? ''} was revised.` });
}
</script>

<template>
  <ModalDialog :typed :title="`Revise ${side.name}`" :width="560" :submit="send" verb="Revise">
    <p v-if="rosters?.length === 0">
      First <RouterLink to="/new/roster" class="link">import the revised list</RouterLink>.
    </p>
    <template v-else-if="rosters">
      <label class="field">
        <span>From the roster</span>
        <select v-model="chosen">
          <option v-for="({ item }, at) in rosters" :key="item.id" :value="at">
            {{ item.name }}: {{ item.summary }}
          </option>
        </select>
      </label>
      <p v-if="revisions.length === 0">The side already agrees with this list.</p>
      <label v-for="({ words }, at) in revisions" :key="at" class="row">
        <input v-model="accepted" type="checkbox" :value="at" />{{ words }}
      </label>
      <p class="soft small">
        Each unit keeps its record, experience, honours and losses. One that is no longer listed stands down,
        and can come back with a later list.
      </p>
    </template>
  </ModalDialog>
</template>
