<script setup lang="ts">
import { ChevronLeft, Trash2, Undo2 } from '@lucide/vue';
import { useRouter } from 'vue-router';
import type { BinEntry } from '@shared/api/bin';
import { counted } from '@shared/core/words';
import { ask } from '../../client/ask';
import { useConfirmation } from '../../client/confirmation';
import { libraryChanged, useStored } from '../../client/stored';
import { restoreFromBin, sayItIsBack } from '../../items/deleting';
import ItemLine from '../../items/ItemLine.vue';
import { iconOf, nounOf } from '../../items/items';
import { momentInWords } from '../../ui/dates';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';

const router = useRouter();
const { confirm } = useConfirmation();
const entries = useStored(() => ask('bin.list', {}), null);

const FOR_GOOD = {
  text: 'This cannot be undone. Only an earlier backup will still have a copy.',
  verb: 'Delete for good',
};

function summaryOf({ from, summary }: BinEntry): string {
  return [from && `From ${from}`, summary].filter(Boolean).join('. ');
}

async function restore(entry: BinEntry): Promise<void> {
  sayItIsBack(entry.name, await restoreFromBin(entry), router);
}

async function deleteForGood({ id, name }: BinEntry): Promise<void> {
  if (!(await confirm({ title: `Delete ${name} for good?`, ...FOR_GOOD }))) return;
  await ask('bin.deleteForGood', { id });
  libraryChanged();
}

async function empty(count: number): Promise<void> {
  if (!(await confirm({ title: `Delete ${counted(count, 'thing')} for good?`, ...FOR_GOOD }))) return;
  await ask('bin.empty', {});
  libraryChanged();
}
</script>

<template>
  <PageFrame :width="1080">
    <div class="row">
      <AppButton to="/library" quiet class="soft" :icon="ChevronLeft" aria-label="Back to the library" />
      <h1 class="grow">Bin</h1>
      <AppButton v-if="entries?.length" :icon="Trash2" @click="empty(entries.length)">
        Empty the bin…
      </AppButton>
    </div>
    <EmptyState
      v-if="entries?.length === 0"
      :icon="Trash2"
      title="The bin is empty"
      text="Whatever you delete waits here, with its replays, notes and photographs, until you restore it or delete it for good."
    />
    <template v-else-if="entries">
      <p class="soft">
        These stay here, with their replays, notes and photographs, until you delete them for good.
      </p>
      <ul class="card ruled-list" aria-label="Deleted">
        <li v-for="entry in entries" :key="entry.id" class="row">
          <ItemLine
            class="grow"
            quiet
            :icon="iconOf(entry)"
            :picture="entry.picture"
            :name="entry.name"
            :summary="summaryOf(entry)"
            :noun="nounOf(entry)"
            :when="`Deleted ${momentInWords(entry.deletedAt).replace('Today', 'today')}`"
          />
          <AppButton :icon="Undo2" data-once :aria-label="`Restore ${entry.name}`" @click="restore(entry)">
            Restore
          </AppButton>
          <IconButton
            :icon="Trash2"
            title="Delete for good…"
            :label="`Delete ${entry.name} for good`"
            @click="deleteForGood(entry)"
          />
        </li>
      </ul>
    </template>
  </PageFrame>
</template>
