<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { ref } from 'vue';
import { HOLDERS, type Counter } from '@shared/campaign/template/common';
import { useConfirmation } from '../../../client/confirmation';
import { useAttempt } from '../../../ui/attempt';
import { useCampaign } from '../campaign-store';

const store = useCampaign();
const { confirm } = useConfirmation();
const { attempt, problem } = useAttempt();
const name = ref('');
const on = ref<Counter['on']>('side');

async function add(): Promise<void> {
  await store.umpire({ rulings: [{ type: 'addCounter', name: name.value, on: on.value }] });
  name.value = '';
}

async function drop({ id, name: title }: Counter): Promise<void> {
  const sure = await confirm({
    title: `Stop counting ${title}?`,
    text: 'Its counts cannot be brought back.',
    verb: 'Stop counting',
  });
  if (sure) await store.umpire({ rulings: [{ type: 'dropCounter', id }] });
}
</script>

<template>
  <section class="card stack" aria-label="Counters">
    <h3>Your own counters</h3>
    <p class="soft small">
      Scars, favours owed, territory. Each shows on its holder’s page, and has a line in every aftermath.
    </p>
    <div v-for="counter in store.campaign.course.counters" :key="counter.id" class="row">
      <span class="grow"
        ><strong>{{ counter.name }}</strong> <span class="soft">for each {{ counter.on }}</span></span
      >
      <IconButton :icon="X" :label="`Stop counting ${counter.name}`" @click="drop(counter)" />
    </div>
    <form class="row" @submit.prevent="attempt(add)">
      <input
        v-model="name"
        class="grow"
        maxlength="120"
        aria-label="Name of the counter"
        placeholder="Favours owed"
      />
      <select v-model="on" aria-label="Kept for">
        <option v-for="holder in HOLDERS" :key="holder" :value="holder">for each {{ holder }}</option>
      </select>
      <AppButton type="submit" :icon="Plus">Add</AppButton>
    </form>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </section>
</template>
