<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import ItemHeading from '../../items/ItemHeading.vue';
import { pathOf } from '../../items/items';
import { useOpenItem } from '../../items/open-item';
import ActionMenu from '../../ui/ActionMenu.vue';
import { useAttempt } from '../../ui/attempt';
import PageFrame from '../../ui/PageFrame.vue';
import RosterTable from './RosterTable.vue';

const { id } = defineProps<{ id: number }>();

const catalog = useCatalog();
const router = useRouter();
const { attempt, working, problem } = useAttempt();
const { stored, open, refresh, update } = useOpenItem((wanted) => ask('roster.open', { id: wanted }));
const conversions = catalog.ruleSets
  .filter(({ armoury }) => armoury)
  .map((game) => ({
    label: game.name,
    run: () => attempt(() => convert(game.id)),
  }));

watchEffect(() => open(id));

function count(unit: number, models: number): void {
  void attempt(() => update((at) => ask('roster.count', { ...at, unit, models })));
}

async function convert(rules: string): Promise<void> {
  await router.push(pathOf((await ask('roster.convert', { id, rules })).item));
}
</script>

<template>
  <PageFrame>
    <template v-if="stored">
      <ItemHeading :item="stored.item" @renamed="refresh">
        <ActionMenu label="Convert" :actions="conversions">
          <AppButton primary :disabled="working">Convert to<ChevronDown :size="16" /></AppButton>
        </ActionMenu>
      </ItemHeading>
      <p class="soft">
        {{ stored.content.gameSystem || 'An imported roster' }}. As it is, it can join a club campaign that
        has no built-in rules. Converting makes a new army, which you can then edit.
      </p>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <section class="card stack"><RosterTable :roster="stored.content" :count /></section>
    </template>
  </PageFrame>
</template>
