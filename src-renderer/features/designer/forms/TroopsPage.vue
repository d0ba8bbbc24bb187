<script setup lang="ts">
import { ChevronDown, Pencil, Plus, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { spacedOut } from '@shared/core/words';
import { edited } from '@shared/designer/document/edits';
import { withNumber, withoutUses } from '@shared/designer/forms/changing';
import { namesOf } from '@shared/designer/forms/names';
import { renaming } from '@shared/designer/forms/naming';
import type { Group } from '@shared/designer/forms/outline';
import type { Named } from '@shared/designer/forms/uses';
import ActionMenu from '../../../ui/ActionMenu.vue';
import RenameDialog from '../../../ui/RenameDialog.vue';
import { useDesigner } from '../designer';
import AddPart from './AddPart.vue';
import { mayDelete } from './part-actions';
import TroopCard from './TroopCard.vue';
import TroopRow from './TroopRow.vue';

/** Numbers are a table, so that the troop types can be weighed against each other. */
const props = defineProps<{ group: Group }>();
const { apply, view } = useDesigner();
const numbers = computed(() => namesOf('number', props.group.owner));
const inHand = computed(() => Math.min(view.index, props.group.parts.length - 1));
const [isAdding, renamed] = [ref(false), ref<string | null>(null)];

function number(name: string): Named {
  return { root: props.group.owner.root, path: ['troops', name], kind: 'number', name };
}

function rename(name: string, to: string): void {
  apply((text) => edited(text, renaming(number(name), to)));
}

async function remove(name: string): Promise<void> {
  if (await mayDelete(number(name))) apply((text) => withoutUses(text, number(name)));
}
</script>

<template>
  <section class="card compact stack" aria-label="Troops">
    <header class="row">
      <h2 class="grow">Troops</h2>
      <AppButton v-if="group.parts.length > 0" small :icon="Plus" @click="isAdding = true"
        >Add a number</AppButton
      >
      <AddPart :group />
    </header>
    <p class="soft small">{{ group.list.hint }}</p>
    <div class="across">
      <table>
        <thead>
          <tr>
            <td />
            <th v-for="name in ['strength', 'points']" :key="name" scope="col">{{ name }}</th>
            <th v-for="name in numbers" :key="name" scope="col">
              <ActionMenu
                :label="`The number ${spacedOut(name)}`"
                :actions="[
                  { label: 'Rename the number…', icon: Pencil, run: () => (renamed = name) },
                  { label: 'Delete the number', icon: Trash2, run: () => remove(name) },
                ]"
              >
                <button type="button" class="hoverable" :aria-label="`The number ${spacedOut(name)}`">
                  {{ spacedOut(name) }}<ChevronDown :size="12" />
                </button>
              </ActionMenu>
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          <TroopRow
            v-for="(part, index) in group.parts"
            :key="index"
            :class="{ held: index === inHand }"
            :group
            :part
            :index
            @focusin="view.index = index"
            @click="view.index = index"
          />
        </tbody>
      </table>
    </div>
  </section>
  <TroopCard v-if="group.parts[inHand]" :key="inHand" :part="group.parts[inHand]!" :index="inHand" />
  <RenameDialog
    v-if="isAdding"
    title="A number for every troop type"
    name=""
    :rename="(name) => apply((text) => withNumber(text, name))"
    @close="isAdding = false"
  />
  <RenameDialog
    v-if="renamed !== null"
    :name="renamed"
    :rename="rename.bind(null, renamed)"
    @close="renamed = null"
  />
</template>

<style scoped>
h2 {
  font-size: 16px;
}
.across {
  position: relative;
  margin: 0 -8px;
  /* However many troop types there are, the card of the one in hand stays in sight. */
  max-height: max(220px, 100vh - 360px);
  overflow: auto;
}
table {
  width: 100%;
  border-collapse: collapse;
}
thead {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}
thead th {
  padding: 2px;
  color: var(--ink-soft);
  font-size: 12px;
  font-weight: 600;
  white-space: nowrap;
}
thead button {
  padding: 3px 1px 3px 3px;
}
tbody tr {
  border-top: 1px solid var(--line);
  background: var(--surface);
}
tbody .held {
  background: color-mix(in srgb, var(--gold-wash) 55%, var(--surface));
}
</style>
