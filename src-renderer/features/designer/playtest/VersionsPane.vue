<script setup lang="ts">
import { BookOpen, History, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { ask } from '../../../client/ask';
import { useNotices } from '../../../client/notices';
import { libraryChanged } from '../../../client/stored';
import { pathOf } from '../../../items/items';
import ActionMenu from '../../../ui/ActionMenu.vue';
import { momentInWords } from '../../../ui/dates';
import EmptyState from '../../../ui/EmptyState.vue';
import { useDesigner } from '../designer';
import type { Trial } from './trial';
import VersionComparison from './VersionComparison.vue';

defineProps<{ trial: Trial }>();
const { editing, history, reading, apply } = useDesigner();
const router = useRouter();
const versions = computed(() =>
  (history.value?.versions ?? []).map((version, at, all) => ({
    ...version,
    name: `Version ${all.length - at}`,
  })),
);
const isKept = computed(() =>
  versions.value.some(({ text, isCurrent }) => isCurrent && text === editing.content.value),
);

async function keep(): Promise<void> {
  await editing.saved();
  await ask('design.keep', { id: editing.item.value.id });
  libraryChanged();
}

function goBack({ name, text }: { name: string; text: string }): void {
  if (apply(() => text.replace(/\r\n?/g, '\n')))
    useNotices().say(`The design is as it was in ${name.toLowerCase()}. Undo takes that back.`);
}
</script>

<template>
  <header class="row">
    <div class="grow">
      <h2>Versions</h2>
      <p class="soft">
        A version is kept each time that you try the game. Armies, scenarios and campaigns begin under the
        current one.
      </p>
    </div>
    <AppButton :disabled="isKept || !reading.game" data-once @click="keep">{{
      isKept ? 'This version is kept' : 'Keep this version'
    }}</AppButton>
  </header>
  <div v-if="versions.length > 0" class="columns">
    <div class="stack">
      <VersionComparison
        :trial
        :versions="[{ name: 'As it stands', text: editing.content.value }, ...versions]"
      />
    </div>
    <div class="stack">
      <section class="card compact stack" aria-label="Versions kept">
        <h3 class="eyebrow">Kept</h3>
        <ul>
          <li v-for="version in versions" :key="version.rules" class="row">
            <strong>{{ version.name }}</strong>
            <span class="grow soft small clip">{{ momentInWords(version.addedAt) }}</span>
            <span v-if="version.isCurrent" class="chip good">Current</span>
            <ActionMenu
              :label="`More for ${version.name}`"
              :actions="[
                {
                  label: 'Go back to it',
                  icon: Undo2,
                  disabled: version.text === editing.content.value,
                  run: () => goBack(version),
                },
                {
                  label: 'Read its rulebook',
                  icon: BookOpen,
                  run: () => router.push(`/rules/${version.rules}`),
                },
              ]"
            />
          </li>
        </ul>
      </section>
      <section v-if="history?.trials.length" class="card compact stack" aria-label="Battles tried">
        <h3 class="eyebrow">Battles tried</h3>
        <RouterLink v-for="battle in history.trials" :key="battle.id" :to="pathOf(battle)" class="hoverable">
          <span class="link">{{ battle.name }}</span><br /><span class="soft small">{{
            battle.summary
          }}</span>
        </RouterLink>
      </section>
    </div>
  </div>
  <EmptyState
    v-else-if="history"
    :icon="History"
    title="No version has been kept yet"
    text="Try the game or keep this version, and you can then see what any later change does to the rules and to the play."
  />
</template>

<style scoped>
.columns {
  gap: 12px;
}
</style>
