<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { onUnmounted, ref, shallowRef, watch } from 'vue';
import type { Hint } from '@shared/players/hint';
import { ask } from '../../client/ask';
import { useNotices } from '../../client/notices';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import PopoverPanel from '../../ui/PopoverPanel.vue';
import { useLengths } from './lengths';
import { useMatch } from './match-store';

const [store, notices, inUserUnit] = [useMatch(), useNotices(), useLengths()];
const open = ref(false);
const hint = shallowRef<Hint | null>(null);
/** The revision that the hint is for, or is being found for. */
let askedAt: number | undefined;

watch(open, async () => {
  const item = store.match?.item;
  if (!open.value || !item || askedAt === item.revision) return;
  [askedAt, hint.value] = [item.revision, null];
  try {
    const found = await ask('match.hint', { id: item.id, revision: item.revision });
    if (askedAt === item.revision) hint.value = found;
  } catch (error) {
    if (askedAt !== item.revision) return;
    [askedAt, open.value] = [undefined, false];
    notices.report(error);
  }
});
watch(
  () => store.match?.item.revision,
  () => ([askedAt, open.value] = [undefined, false]),
);
watch([open, hint], () => (store.hinted = (open.value && hint.value?.pieces) || []));
// An order given by hand takes the button away with the hint still open.
onUnmounted(() => ([askedAt, store.hinted] = [undefined, []]));

function follow({ action }: Hint): void {
  [open.value, store.hinted] = [false, []];
  void store.act(action);
}

useHotkeys((event) => {
  if (event.key !== '?' || !isPlain(event) || store.chooser === null) return false;
  open.value = !open.value;
  return true;
});
</script>

<template>
  <PopoverPanel v-model:open="open">
    <template #trigger>
      <AppButton quiet small :icon="Lightbulb" :disabled="store.chooser === null">
        Hint <kbd>?</kbd>
      </AppButton>
    </template>
    <div class="stack hint" role="status" aria-label="Hint">
      <p>{{ hint ? inUserUnit(hint.text) : 'The master is thinking…' }}</p>
      <ul v-if="hint?.details.length" class="small soft">
        <li v-for="line in hint.details" :key="line">{{ inUserUnit(line) }}</li>
      </ul>
      <AppButton v-if="hint" primary @click="follow(hint)">Do as he would</AppButton>
    </div>
  </PopoverPanel>
</template>

<style scoped>
.hint {
  width: 18rem;
}
ul {
  padding-left: 1.1em;
}
</style>
