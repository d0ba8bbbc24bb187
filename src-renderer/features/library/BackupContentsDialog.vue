<script setup lang="ts">
import { Check, UserRound } from '@lucide/vue';
import { computed, reactive, ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { Backup, BackupContents } from '@shared/api/backups';
import { ask } from '../../client/ask';
import { sayItIsBack } from '../../items/deleting';
import ItemLine from '../../items/ItemLine.vue';
import { lineOf, searchable } from '../../items/items';
import { useAttempt } from '../../ui/attempt';
import { dayAndTime } from '../../ui/dates';
import ModalDialog from '../../ui/ModalDialog.vue';

const { backup } = defineProps<{ backup: Backup }>();

const MOST_SHOWN = 100;

const router = useRouter();
const { attempt, working, problem } = useAttempt();
const contents = shallowRef<BackupContents | null>(null);
const search = ref('');
const taken = reactive(new Set<string>());
void attempt(async () => (contents.value = await ask('backup.contents', backup)));

const rows = computed(() => [
  ...(contents.value?.items ?? []).map((item) => ({
    key: String(item.id),
    line: lineOf(item),
    take: () => ask('backup.takeItem', { name: backup.name, id: item.id }),
  })),
  ...(contents.value?.fighters ?? []).map(({ name, rules, game }) => ({
    key: `${rules} ${name}`,
    line: { icon: UserRound, name, summary: `For ${game}`, noun: 'Fighter', when: '' },
    take: () => ask('backup.takeFighter', { name: backup.name, rules, fighter: name }),
  })),
]);
const found = computed(() =>
  rows.value.filter(({ line }) => searchable(`${line.name} ${line.noun}`).includes(searchable(search.value))),
);

async function takeOut({ key, line, take }: (typeof rows.value)[number]): Promise<void> {
  sayItIsBack(line.name, await take(), router);
  taken.add(key);
}
</script>

<template>
  <ModalDialog :title="`The backup of ${dayAndTime(backup.takenAt)}`" :width="760">
    <div class="row">
      <p class="soft grow">A copy is added to your library, and nothing else changes.</p>
      <input v-model="search" type="search" placeholder="Search" aria-label="Search the backup" />
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <ul class="ruled-list" aria-label="In the backup">
      <li v-for="row in found.slice(0, MOST_SHOWN)" :key="row.key" class="row">
        <ItemLine class="grow" v-bind="row.line" />
        <span v-if="taken.has(row.key)" class="row soft action"><Check :size="16" />Added</span>
        <AppButton
          v-else
          class="action"
          :disabled="working"
          :aria-label="`Recover ${row.line.name}`"
          @click="attempt(() => takeOut(row))"
        >
          Recover
        </AppButton>
      </li>
    </ul>
    <p v-if="contents && found.length === 0" class="soft">Nothing found.</p>
    <p v-if="found.length > MOST_SHOWN" class="soft">
      There are {{ found.length - MOST_SHOWN }} more. Search to find one.
    </p>
  </ModalDialog>
</template>

<style scoped>
.action {
  justify-content: center;
  width: 92px;
}
</style>
