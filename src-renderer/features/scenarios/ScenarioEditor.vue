<script setup lang="ts">
import { ArrowLeft, Keyboard, Swords } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import type { Draft } from '@shared/sandbox/draft';
import { stopsPlay } from '@shared/sandbox/faults';
import { useCatalog } from '../../client/catalog';
import { useNotices } from '../../client/notices';
import ShareMenu from '../../items/ShareMenu.vue';
import UndoButtons from '../../items/UndoButtons.vue';
import { firstSeating, useBegin } from '../../table/match/begin';
import SeatingFields from '../../table/match/SeatingFields.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import NameField from '../../ui/NameField.vue';
import OptionsForm from '../../ui/OptionsForm.vue';
import PopoverPanel from '../../ui/PopoverPanel.vue';
import TabRow from '../../ui/TabRow.vue';
import WoodenBar from '../../ui/WoodenBar.vue';
import ArmyPanel from './ArmyPanel.vue';
import { provideEditor, TABS, type Tab } from './editor';
import EditorTable from './EditorTable.vue';
import FaultList from './FaultList.vue';
import { KEY_HELP } from './keys';
import PartPanel from './PartPanel.vue';
import TablePanel from './TablePanel.vue';
import ToolPalette from './ToolPalette.vue';
import VictoryPanel from './VictoryPanel.vue';

const props = defineProps<{ opened: Saved<Draft> }>();

const catalog = useCatalog();
const begin = useBegin();
const notices = useNotices();
const { editing, rules, setup, faults, chosen, tab, choose, seek } = provideEditor(props.opened);
const { item, content } = editing;
const ruleSet = catalog.ruleSet(rules);
const sides = computed(() => setup.value.armies.map(({ side }) => side));
const part = computed(() => (chosen.value?.kind === 'zone' ? null : chosen.value));
const seating = ref(firstSeating());
const typed = { seating };
const refusals = ref(0);
const seatsOpen = ref(false);

function show(wanted: Tab): void {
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
  <div class="editor">
    <WoodenBar class="bar">
      <RouterLink :to="`/new/battle?pick=${item.id}`" class="tool"
        ><ArrowLeft :size="16" />Battles</RouterLink
      >
      <h1>
        <NameField
          :name="item.name"
          :rename="editing.rename"
          class="title-field"
          aria-label="Name of the scenario"
        />
      </h1>
      <span class="grow clip aside small">{{ ruleSet.name }} · saved as you go</span>
      <UndoButtons :editing look="tool" />
      <ShareMenu :item look="tool" />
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
      <button type="button" class="button primary play" @click="askSeats"><Swords :size="16" />Play</button>
    </WoodenBar>
    <ToolPalette />
    <EditorTable />
    <aside>
      <TabRow :model-value="tab" label="The scenario" :tabs="TABS" class="panel" @update:model-value="show">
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
    </aside>
    <ModalDialog
      v-if="seatsOpen"
      :typed
      :title="item.name"
      verb="Take the field"
      :submit="play"
      @close="seatsOpen = false"
    >
      <SeatingFields v-model="seating" :rules="ruleSet" :sides />
    </ModalDialog>
  </div>
</template>

<style scoped src="../../styles/editor.css"></style>
<style scoped>
.editor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr) 340px;
  height: 100%;
}
.play {
  margin-left: 8px;
  padding: 0 20px;
}
.panel :deep([role='tablist']) {
  height: 40px;
  padding: 0 14px;
}
.keys {
  display: grid;
  grid-template-columns: auto auto;
  gap: 6px 12px;
  font-size: 13px;
}
</style>
