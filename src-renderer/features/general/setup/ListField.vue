<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { ref, useTemplateRef } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import { counted } from '@shared/core/words';
import { listOfRoster, listOfText, type ListedUnit } from '@shared/general/setup';
import type { ForeignRoster } from '@shared/rosters/foreign-roster';
import { TROOP_KIND_NAMES, TROOP_KINDS } from '@shared/rosters/troop-kinds';
import { clamp } from '@shared/space/pose';
import { ask } from '../../../client/ask';
import { messageOf } from '../../../client/notices';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { readImportFile } from '../../files/preview';
import { emptyList, type ListDraft } from './draft';

/** One army: typed, or taken from a file or a roster. One that `isFixed` is a campaign's, and only its kinds can change. */
const props = defineProps<{
  title: string;
  example: string;
  rosters: readonly Saved<ForeignRoster>[];
  isFixed: boolean;
}>();
const list = defineModel<ListDraft>({ required: true });

const KINDS = TROOP_KINDS.map((value) => ({ value, label: TROOP_KIND_NAMES[value] }));
const chooser = useTemplateRef('chooser');
const problem = ref<string | null>(null);
/** The player's corrections to typed units, by name, which outlast further typing. */
const corrections = new Map<string, Partial<ListedUnit>>();

async function take(read: () => ListDraft | Promise<ListDraft>): Promise<void> {
  try {
    [list.value, problem.value] = [await read(), null];
  } catch (error) {
    problem.value = messageOf(error);
  }
}

function type(text: string): Promise<void> {
  list.value = { text, source: '', units: [] };
  const units = (): ListedUnit[] =>
    listOfText(text).map((unit) => ({ ...unit, ...corrections.get(unit.name) }));
  return take(() => ({ text, source: '', units: text.trim() ? units() : [] }));
}

function correct(at: number, unit: ListedUnit, change: Partial<ListedUnit>): void {
  corrections.set(unit.name, { ...corrections.get(unit.name), ...change });
  list.value = { ...list.value, units: list.value.units.with(at, { ...unit, ...change }) };
}

function imported(source: string, roster: ForeignRoster): ListDraft {
  return { text: null, source, gameSystem: roster.gameSystem, units: listOfRoster(roster) };
}

function takeRoster(id: number): Promise<void> {
  const found = props.rosters.find(({ item }) => item.id === id);
  return take(() => (found ? imported(found.item.name, found.content) : list.value));
}

function takeFile(file: File | undefined): Promise<void> {
  return take(async () => {
    if (!file) return list.value;
    const read = await readImportFile(file);
    if (chooser.value) chooser.value.value = '';
    const { name, roster } = await ask('roster.preview', { ...read, asNew: true });
    return imported(name, roster);
  });
}

function strengthIn({ target }: Event): number {
  return clamp(Math.round((target as HTMLInputElement).valueAsNumber) || 1, 1, 100_000);
}
</script>

<template>
  <section
    class="card stack gap-8"
    :aria-label="title"
    @dragover.prevent
    @drop.prevent="isFixed || takeFile($event.dataTransfer?.files[0])"
  >
    <div class="row">
      <h2 class="grow">{{ title }}</h2>
      <span v-if="list.units.length > 0" class="soft small">{{ counted(list.units.length, 'unit') }}</span>
    </div>
    <textarea
      v-if="list.text !== null"
      :value="list.text"
      rows="8"
      :aria-label="`${title}, a unit to a line`"
      :placeholder="`A unit to a line, with its strength:\n\n${example}`"
      @input="type(($event.target as HTMLTextAreaElement).value)"
    />
    <p v-else class="row">
      <span class="grow proper-name">{{ list.source }}</span>
      <button v-if="!isFixed" type="button" class="link small" @click="list = emptyList()">Clear</button>
    </p>
    <div v-if="!isFixed" class="row">
      <AppButton small :icon="FileUp" @click="chooser?.click()">Import…</AppButton>
      <input
        ref="chooser"
        hidden
        type="file"
        accept=".ros,.rosz,.json,.xlsx,.ods,.csv,.tsv,.txt"
        @change="takeFile(chooser?.files?.[0])"
      />
      <SelectMenu
        v-if="rosters.length > 0"
        class="compact grow"
        label="A roster in the library"
        prompt="A roster…"
        reverts
        :choices="rosters.map(({ item }) => ({ value: item.id, label: item.name }))"
        @change="takeRoster"
      />
      <button v-if="list.text === ''" type="button" class="link small" @click="type(example)">
        Use the example
      </button>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <ul class="stack gap-2">
      <li v-for="(unit, at) in list.units" :key="at" class="row wrap gap-4">
        <span class="clip name" :title="unit.name">{{ unit.name }}</span>
        <SelectMenu
          class="compact kind"
          :label="`Kind of ${unit.name}`"
          :value="unit.kind"
          :choices="KINDS"
          @change="correct(at, unit, { kind: $event })"
        />
        <input
          type="number"
          class="compact strength"
          min="1"
          :aria-label="`Strength of ${unit.name}`"
          :value="unit.strength"
          :disabled="isFixed"
          @change="correct(at, unit, { strength: strengthIn($event) })"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
textarea {
  resize: vertical;
}
ul {
  container-type: inline-size;
}
.name {
  flex: 1;
}
/* In a narrow window a name has a line to itself. */
@container (width < 290px) {
  .name {
    flex-basis: 100%;
  }
  li {
    row-gap: 0;
  }
  li .kind {
    flex: 1;
  }
}
.kind {
  width: 112px;
}
input.strength {
  width: 58px;
  padding-right: 2px;
}
</style>
