<script setup lang="ts">
import { Archive, ArchiveRestore, Copy, LibraryBig, Pencil, SearchX, Trash2 } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Item } from '@shared/api/library';
import { ask } from '../../client/ask';
import { onLibraryChange } from '../../client/stored';
import { offerUndo } from '../../items/deleting';
import ItemLink from '../../items/ItemLink.vue';
import { nounOf, pluralOf, searchable } from '../../items/items';
import { shareActions } from '../../items/sharing';
import ActionMenu, { type MenuAction } from '../../ui/ActionMenu.vue';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import RenameDialog from '../../ui/RenameDialog.vue';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';

const PAGE = 30;
const [ALL, ARCHIVED] = ['All', 'Archived'];

const router = useRouter();
const items = shallowRef<Item[] | null>(null);
const contents = shallowRef<Record<number, string>>({});
const binned = ref(0);
const search = ref('');
const shelf = ref<string | null>(String(useRoute().query.shelf ?? ALL));
const limit = ref(PAGE);
const renaming = shallowRef<Item | null>(null);

const shelves = computed(() => [
  { value: ALL, label: ALL },
  ...[...new Set(items.value?.map(nounOf))].sort().map((noun) => ({ value: noun, label: pluralOf(noun) })),
  { value: ARCHIVED, label: ARCHIVED },
]);
const found = computed(() => {
  const words = searchable(search.value).split(' ');
  return (items.value ?? []).filter((item) => {
    const shelved =
      shelf.value === ARCHIVED
        ? item.archived
        : !item.archived && [ALL, nounOf(item)].includes(shelf.value ?? ALL);
    if (!shelved || search.value === '') return shelved;
    const text = searchable(`${item.name} ${item.summary} ${nounOf(item)}`);
    return words.every((word) => text.includes(word) || contents.value[item.id]?.includes(word));
  });
});

async function after(change?: Promise<unknown>): Promise<void> {
  await change;
  items.value = await ask('library.list', {});
  binned.value = (await ask('bin.list', {})).length;
  if (search.value) await readContents();
}

/** Only a search needs them. */
async function readContents(): Promise<void> {
  const within = Object.entries(await ask('library.words', {}));
  contents.value = Object.fromEntries(within.map(([id, words]) => [id, searchable(words)]));
}

watch(search, (_now, before) => before === '' && readContents());
void after();
onLibraryChange(() => after());

async function remove({ id, name }: Item): Promise<void> {
  await after(ask('library.delete', { id }));
  await offerUndo(name);
}

function actionsFor(item: Item): MenuAction[] {
  const { id, archived } = item;
  const changes = [
    { label: 'Rename…', icon: Pencil, run: () => (renaming.value = item) },
    { label: 'Duplicate', icon: Copy, run: () => after(ask('library.duplicate', { id })) },
    {
      label: archived ? 'Bring back' : 'Archive',
      icon: archived ? ArchiveRestore : Archive,
      run: () => after(ask('library.archive', { id, archived: !archived })),
    },
  ];
  return [
    // A game's name and id are in its file.
    ...(item.kind === 'game' ? [] : changes),
    ...shareActions(item, router),
    { label: 'Delete', icon: Trash2, run: () => remove(item) },
  ];
}
</script>

<template>
  <PageFrame :width="1080">
    <div class="row">
      <h1 class="grow">Library</h1>
      <input v-model="search" type="search" placeholder="Search" aria-label="Search" />
      <AppButton to="/bin" :icon="Trash2">
        Bin<span v-if="binned > 0" class="soft figure">{{ binned }}</span>
      </AppButton>
      <AppButton to="/backups">Backups</AppButton>
      <AppButton to="/open">Open a file…</AppButton>
    </div>
    <SegmentedChoice v-model="shelf" label="Show" :choices="shelves" />
    <EmptyState
      v-if="items?.length === 0"
      :icon="LibraryBig"
      title="Nothing here yet"
      text="Every season, race, battle, campaign, army and scenario is saved here as you go."
    >
      <AppButton to="/" primary>Start playing</AppButton>
    </EmptyState>
    <EmptyState
      v-else-if="items && found.length === 0"
      :icon="SearchX"
      title="Nothing found"
      text="Try other words, or another shelf."
    />
    <ul v-else-if="items" class="card ruled-list">
      <li v-for="item in found.slice(0, limit)" :key="item.id" class="row">
        <ItemLink :item class="grow" />
        <ActionMenu :label="`More for ${item.name}`" :actions="actionsFor(item)" />
      </li>
    </ul>
    <AppButton v-if="found.length > limit" @click="limit += PAGE * 8">Show more</AppButton>
    <RenameDialog
      v-if="renaming"
      :name="renaming.name"
      :rename="(name) => after(ask('library.rename', { id: renaming?.id ?? 0, name }))"
      @close="renaming = null"
    />
  </PageFrame>
</template>
