<script setup lang="ts">
import { ref } from 'vue';
import { Refused } from '@shared/core/refusal';
import { FEWEST_ENTRANTS } from '@shared/kit/racing';
import { liveryFor } from '@shared/kit/liveries';
import { MOST_TEAMS } from '@shared/season/season';
import { useSettings } from '../../client/settings';
import { nextEntrant, type EntrantDraft } from '../../table/racing/entrants';
import ModalDialog from '../../ui/ModalDialog.vue';

const emit = defineEmits<{ entered: [teams: EntrantDraft[]] }>();

const { opponent } = useSettings().current;
const list = ref('');
const typed = { list };

function enter(): void {
  const lines = list.value.split('\n').filter((line) => line.trim());
  if (lines.length < FEWEST_ENTRANTS || lines.length > MOST_TEAMS)
    throw new Refused(
      'bad-list',
      `Give from ${FEWEST_ENTRANTS} to ${MOST_TEAMS} names, each on a line of its own.`,
    );
  const teams: (EntrantDraft & { faction?: string })[] = [];
  for (const line of lines) {
    const [name = '', faction] = line.trim().split(/\s*[\t;]\s*/);
    teams.push({
      ...nextEntrant(teams, opponent),
      ...liveryFor(name, teams),
      name,
      player: opponent,
      faction,
    });
  }
  emit('entered', teams);
}
</script>

<template>
  <ModalDialog :typed title="Paste the entry list" verb="Enter these teams" :submit="enter">
    <label class="field">
      <span>A name on each line</span>
      <textarea v-model="list" rows="10" :placeholder="'Ann Hale; Wessex\nBo Chen; Mercia'" />
    </label>
    <p class="soft small">
      A faction may follow after a semicolon, or in a spreadsheet’s next column. These take the place of the
      teams on the form.
    </p>
  </ModalDialog>
</template>
