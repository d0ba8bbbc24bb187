<script setup lang="ts">
import { DatabaseBackup, FileDown, Trash2 } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { Backup, BackupSummary, BackupReason } from '@shared/api/backups';
import { counted } from '@shared/core/words';
import { ask } from '../../client/ask';
import { useConfirmation } from '../../client/confirmation';
import { useNotices } from '../../client/notices';
import { useStored } from '../../client/stored';
import { useAttempt } from '../../ui/attempt';
import { dayAndTime } from '../../ui/dates';
import EmptyState from '../../ui/EmptyState.vue';
import PageFrame from '../../ui/PageFrame.vue';
import BackupContentsDialog from './BackupContentsDialog.vue';

const OCCASIONS: Record<BackupReason, string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Before a restore',
};

const notices = useNotices();
const { confirm } = useConfirmation();
const { attempt, working, problem } = useAttempt();
const kept = useStored(() => ask('backup.list', {}), null);
const opened = shallowRef<Backup | null>(null);

function sizeOf(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  return megabytes >= 1024 ? `${+(megabytes / 1024).toFixed(1)} GB` : `${megabytes.toFixed(1)} MB`;
}

function contentsOf(holds: BackupSummary): string {
  if (!holds) return 'It cannot be read by this Sandtable.';
  if (holds.lastPlayed === null) return 'An empty library.';
  return `${counted(holds.items, 'item')}. Last played: ${holds.lastPlayed}.`;
}

async function backUp(): Promise<void> {
  kept.value = await ask('backup.take', {});
}

async function saveCopy(): Promise<void> {
  const saved = await ask('backup.saveCopy', {});
  if (saved) notices.say(`Saved as ${saved.file}`);
}

async function restore({ name, takenAt }: Backup): Promise<void> {
  const title = `Go back to ${dayAndTime(takenAt)}?`;
  const text =
    'The whole library goes back to how it was then. It is backed up as it stands first, so you can change your mind.';
  if (await confirm({ title, text, verb: 'Restore' })) await attempt(() => ask('backup.restore', { name }));
}

async function remove({ name, takenAt }: Backup): Promise<void> {
  const title = `Delete the backup of ${dayAndTime(takenAt)}?`;
  if (
    await confirm({
      title,
      text: 'This cannot be undone. The library is not touched.',
      verb: 'Delete for good',
    })
  )
    await attempt(async () => (kept.value = await ask('backup.delete', { name })));
}
</script>

<template>
  <PageFrame :width="1080">
    <div class="row wrap">
      <h1 class="grow">Backups</h1>
      <span v-if="working" class="soft" role="status">Copying…</span>
      <AppButton :icon="FileDown" :disabled="working" @click="attempt(saveCopy)">
        Save a copy elsewhere…
      </AppButton>
      <AppButton primary :icon="DatabaseBackup" :disabled="working" @click="attempt(backUp)">
        Back up now
      </AppButton>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template v-if="kept">
      <p class="soft">
        Sandtable backs up your library by itself, once an hour while you play, and thins those backups to
        stay within {{ sizeOf(kept.mostBytes) }}. The ones made by you or before an upgrade stay until you
        delete them. All are on the same disk as the library, so save a copy elsewhere now and then.
      </p>
      <EmptyState
        v-if="kept.backups.length === 0"
        :icon="DatabaseBackup"
        title="No backups yet"
        text="The first is made once you have played something and pause for a moment."
      />
      <ul v-else class="card ruled-list" aria-label="Backups">
        <li v-for="backup in kept.backups" :key="backup.name" class="row">
          <span class="grow">
            <strong class="clip">{{ dayAndTime(backup.takenAt) }}</strong>
            <span class="soft small clip">{{ contentsOf(backup.holds) }}</span>
          </span>
          <span class="why soft small">
            <span class="eyebrow">{{ OCCASIONS[backup.occasion] }}</span>{{ sizeOf(backup.bytes) }}
          </span>
          <AppButton :disabled="working || !backup.holds" @click="opened = backup">
            Recover one item…
          </AppButton>
          <AppButton :disabled="working || !backup.holds" @click="restore(backup)">Restore…</AppButton>
          <IconButton
            :icon="Trash2"
            title="Delete this backup…"
            label="Delete this backup"
            :disabled="working"
            @click="remove(backup)"
          />
        </li>
      </ul>
      <dl class="soft small">
        <dt>Library</dt>
        <dd>{{ kept.library }}</dd>
        <dt>Backups</dt>
        <dd>{{ kept.folder }}</dd>
      </dl>
    </template>
    <BackupContentsDialog v-if="opened" :backup="opened" @close="opened = null" />
  </PageFrame>
</template>

<style scoped>
.why {
  display: grid;
  justify-items: end;
  white-space: nowrap;
}
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 12px;
}
dd {
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
