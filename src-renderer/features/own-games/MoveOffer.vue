<script setup lang="ts">
import { computed, ref } from 'vue';
import { counted } from '@shared/core/words';
import { ask } from '../../client/ask';
import { useNotices } from '../../client/notices';
import { libraryChanged, useStored } from '../../client/stored';
import { nounOf } from '../../items/items';
import { useAttempt } from '../../ui/attempt';

/** Offers to move what is on other versions of a game to this one. */
const { rules } = defineProps<{ rules: string }>();
const { attempt, working, problem } = useAttempt();
const moves = useStored(() => ask('game.moves', { rules }), []);
const leftOut = ref<number[]>([]);
const chosen = computed(() =>
  moves.value.flatMap(({ item, obstacle }) => (obstacle || leftOut.value.includes(item.id) ? [] : item.id)),
);

function toggle(id: number): void {
  leftOut.value = leftOut.value.includes(id)
    ? leftOut.value.filter((it) => it !== id)
    : [...leftOut.value, id];
}

async function move(): Promise<void> {
  const items = chosen.value;
  await ask('game.move', { rules, items });
  useNotices().say(`Moved ${counted(items.length, 'item')} to the current version.`);
  libraryChanged();
}
</script>

<template>
  <section v-if="moves.length > 0" class="card stack" aria-label="On other versions">
    <header class="row">
      <div class="grow">
        <h2>Move to the current version?</h2>
        <p class="soft">
          These go on working as they are. Matches and playtests always keep their own version.
        </p>
      </div>
      <AppButton
        v-if="moves.some(({ obstacle }) => !obstacle)"
        primary
        :disabled="chosen.length === 0 || working"
        @click="attempt(move)"
      >
        Move {{ counted(chosen.length, 'item') }}
      </AppButton>
    </header>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <ul class="ruled-list">
      <li v-for="{ item, changes, obstacle } in moves" :key="item.id" class="flex-column gap-2">
        <label class="row">
          <input
            type="checkbox"
            :checked="chosen.includes(item.id)"
            :disabled="obstacle !== null"
            @change="toggle(item.id)"
          />
          <strong>{{ item.name }}</strong>
          <span class="eyebrow">{{ nounOf(item) }}</span>
          <span v-if="obstacle" class="chip bad">Cannot move</span>
        </label>
        <p v-if="obstacle">{{ obstacle }}</p>
        <p v-else-if="changes.length === 0" class="soft">Only the version changes.</p>
        <p v-for="change in changes" :key="change" class="soft">{{ change }}</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding: 8px 0;
}
li p {
  padding-left: 24px;
}
</style>
