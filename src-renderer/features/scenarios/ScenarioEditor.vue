<script setup lang="ts">
import { Keyboard, Swords } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import type { Draft } from '@shared/sandbox/draft';
import { stopsPlay } from '@shared/sandbox/faults';
import { useCatalog } from '../../client/catalog';
import { useNotices } from '../../client/notices';
import EditorFrame from '../../items/EditorFrame.vue';
import SeatingFields from '../../table/match/SeatingFields.vue';
import { defaultSeating, useStartMatch } from '../../table/match/start-match';
import ModalDialog from '../../ui/ModalDialog.vue';
import OptionsForm from '../../ui/OptionsForm.vue';
import PopoverPanel from '../../ui/PopoverPanel.vue';
import TabRow from '../../ui/TabRow.vue';
import ArmyPanel from './ArmyPanel.vue';
import { provideScenarioEditor, TABS, type ScenarioTab } from './editor';
import EditorTable from './EditorTable.vue';
import FaultList from './FaultList.vue';
import { KEY_HELP } from './keys';
import PartPanel from './PartPanel.vue';
import TablePanel from './TablePanel.vue';
import ToolPalette from './ToolPalette.vue';
import VictoryPanel from './VictoryPanel.vue';

const props = defineProps<{ opened: Saved<Draft> }>();

const catalog = useCatalog();
const begin = useStartMatch();
const notices = useNotices();
const { editing, rules, setup, faults, chosen, tab, choose, seek } = provideScenarioEditor(props.opened);
const { item, content } = editing;
const ruleSet = catalog.ruleSet(rules);
const sides = computed(() => setup.value.armies.map(({ side }) => side));
const part = computed(() => (chosen.value?.kind === 'zone' ? null : chosen.value));
const seating = ref(defaultSeating());
const typed = { seating };
const refusals = ref(0);
const seatsOpen = ref(false);

function show(wanted: ScenarioTab): void {
  choose(null);
  tab.value = wanted;
}

/** A value that is refused must not stay in its field, so the form is then made afresh. */
function setOptions(options: Draft['options']): void {
  if (!editing.change({ ...content.value, options })) refusals.value++;
}

function askSeats(): void {
  const fault = faults.value.find(stopsPlay);
  seatsOpen.value = !fault;
  if (!fault) return;
  seek(fault.part, fault.at);
  notices.say(`It cannot be played yet. ${fault.message}`, 'refusal');
}

async function play(): Promise<void> {
  await editing.saved();
  await begin({ scenario: item.value.id }, { sides: sides.value, seating: seating.value });
}
</script>

<template>
  <EditorFrame
    :editing
    :game="ruleSet.name"
    :back="{ label: 'Battles', to: `/new/battle?pick=${item.id}` }"
    :panel-width="340"
  >
    <template #tools>
      <PopoverPanel>
        <template #trigger
          ><button type="button" class="tool"><Keyboard :size="17" />Keys</button></template
        >
        <dl class="keys">
          <template v-for="[keys, does] in KEY_HELP" :key="keys">
            <dt>
              <kbd>{{ keys }}</kbd>
            </dt>
            <dd>{{ does }}</dd>
          </template>
        </dl>
      </PopoverPanel>
      <AppButton primary class="play" :icon="Swords" @click="askSeats">Play</AppButton>
    </template>
    <div class="drawing"><ToolPalette /><EditorTable /></div>
    <template #panel>
      <TabRow :model-value="tab" label="The scenario" :tabs="TABS" @update:model-value="show">
        <template #Table><PartPanel v-if="part" :part /><TablePanel v-else /></template>
        <template #Armies><PartPanel v-if="part" :part /><ArmyPanel v-else /></template>
        <template #Victory><PartPanel v-if="part" :part /><VictoryPanel v-else /></template>
        <template #Rules>
          <OptionsForm
            :key="refusals"
            :model-value="content.options"
            :rules="ruleSet"
            :main="Object.keys(ruleSet.options)"
            @update:model-value="setOptions"
          />
        </template>
      </TabRow>
      <FaultList
        :faults
        :located="({ part, at }) => Boolean(part ?? at)"
        @seek="seek($event.part, $event.at)"
      />
    </template>
    <ModalDialog
      v-if="seatsOpen"
      :typed
      :title="item.name"
      verb="Take the field"
      :submit="play"
      @close="seatsOpen = false"
    >
      <SeatingFields v-model="seating" :rules="ruleSet" :sides /> </ModalDialog
  ></EditorFrame>
</template>

<style scoped>
.drawing {
  display: grid;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
}
.play {
  margin-left: 8px;
  padding: 0 20px;
}

.keys {
  display: grid;
  grid-template-columns: auto auto;
  gap: 6px 12px;
  font-size: 13px;
}
</style>
