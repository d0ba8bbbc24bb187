<script setup lang="ts">
import { NotebookPen, Plus, Shield, Swords } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import type { Entry } from '@shared/kit/armoury';
import { unitWords } from '@shared/kit/tabletop';
import { armyInWords, checkedRoster, recruit, worthOf, type Roster } from '@shared/sandbox/roster';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useEditing } from '../../items/editing';
import NotesDialog from '../../items/NotesDialog.vue';
import ShareMenu from '../../items/ShareMenu.vue';
import UndoButtons from '../../items/UndoButtons.vue';
import UnitForm from '../../table/units/UnitForm.vue';
import EmptyState from '../../ui/EmptyState.vue';
import HoverTip from '../../ui/HoverTip.vue';
import LiveryPicker from '../../ui/LiveryPicker.vue';
import NameField from '../../ui/NameField.vue';
import PageFrame from '../../ui/PageFrame.vue';
import ArmyPicture from './ArmyPicture.vue';
import RosterList from './RosterList.vue';
import TroopGallery from './TroopGallery.vue';

const props = defineProps<{ opened: Saved<Roster> }>();

const catalog = useCatalog();
const editing = useEditing<Roster>(props.opened, {
  check: (roster) => checkedRoster(catalog, roster),
  open: (id) => ask('army.open', { id }),
  save: (input) => ask('army.save', input),
});
const { item, content: roster } = editing;
const { rules } = roster.value;
const armoury = catalog.armoury(rules);
const [unitWord] = unitWords(catalog.ruleSet(rules));
const listWorths = armoury.lists.map(({ units }) => worthOf(armoury, units));
const worthHelp = `A rough guide to balance, and not a points system. The ready-made armies are worth ${Math.min(...listWorths)} to ${Math.max(...listWorths)}.`;

const wanted = ref<string | null>(null);
const showing = ref<'troops' | 'notes' | null>(null);
const chosen = computed(
  () => roster.value.units.find(({ id }) => id === wanted.value) ?? roster.value.units[0],
);

function change(part: Partial<Roster>): void {
  editing.change({ ...roster.value, ...part });
}

function add(troop: Entry): void {
  const unit = recruit(armoury, troop, roster.value.units);
  change({ units: [...roster.value.units, unit] });
  wanted.value = unit.id;
  showing.value = null;
}

function revise(entry: Entry): void {
  change({ units: roster.value.units.map((unit) => (unit.id === entry.id ? entry : unit)) });
}
</script>

<template>
  <PageFrame fixed>
    <header class="row">
      <LiveryPicker :side="{ ...roster, name: item.name }" @change="change" />
      <h1 class="grow">
        <NameField
          :name="item.name"
          :rename="editing.rename"
          class="title-field"
          aria-label="Name of the army"
        />
      </h1>
      <UndoButtons :editing look="button quiet" />
      <ShareMenu :item look="button" />
      <AppButton :icon="NotebookPen" @click="showing = 'notes'">Notes and photographs</AppButton>
      <AppButton
        primary
        :icon="Swords"
        :disabled="roster.units.length === 0"
        @click="$router.push(`/new/quick?army=${item.id}`)"
      >
        Fight with it
      </AppButton>
    </header>

    <EmptyState
      v-if="!chosen"
      :icon="Shield"
      title="An army of nobody"
      :text="`Add its first unit from the troop types of ${catalog.ruleSet(rules).name}. Every change is saved as you go.`"
    >
      <AppButton primary :icon="Plus" @click="showing = 'troops'">Add a {{ unitWord }}</AppButton>
    </EmptyState>
    <div v-else class="panes">
      <section class="card flex-column flush" aria-label="The army">
        <ArmyPicture
          :rules
          :units="roster.units"
          :livery="roster"
          :aspect="4.8"
          :chosen="chosen.id"
          class="parade"
          @choose="wanted = $event"
        />
        <div class="row totals">
          <span class="grow clip">
            <strong>{{ catalog.ruleSet(rules).name }}</strong>
            <span class="soft"> · {{ armyInWords(armoury, roster.units) }} · </span>
            <HoverTip :text="worthHelp"
              ><span class="term soft" tabindex="0"
                >worth {{ worthOf(armoury, roster.units) }}</span
              ></HoverTip
            >
          </span>
          <AppButton small :icon="Plus" @click="showing = 'troops'">Add a {{ unitWord }}</AppButton>
        </div>
        <p v-for="warning in armoury.warnings(roster.units)" :key="warning" class="caution" role="status">
          {{ warning }} It may fight all the same.
        </p>
        <RosterList
          :roster
          :chosen="chosen.id"
          class="list"
          @change="change({ units: $event })"
          @choose="wanted = $event"
        />
      </section>
      <section class="card form" aria-label="The chosen unit">
        <UnitForm :rules :model-value="chosen" @update:model-value="revise" />
      </section>
    </div>

    <TroopGallery v-if="showing === 'troops'" :rules :livery="roster" @pick="add" @close="showing = null" />
    <NotesDialog
      v-if="showing === 'notes'"
      :title="item.name"
      :subject="{ item: item.id, part: '' }"
      prompt="Its history, its figures, how it is painted."
      @close="showing = null"
    />
  </PageFrame>
</template>

<style scoped>
.panes {
  min-height: 0;
  --aside: 440px;
}
.parade {
  flex: none;
}
.totals {
  padding: 8px 12px 8px 16px;
  border-bottom: 1px solid var(--line);
}
.caution {
  margin: 6px 8px 0;
}
.list {
  padding: 6px;
  overflow-y: auto;
}
.form {
  align-self: start;
  max-height: 100%;
  overflow-y: auto;
}
</style>
