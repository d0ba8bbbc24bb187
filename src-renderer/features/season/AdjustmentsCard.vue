<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import { Refused } from '@shared/core/refusal';
import { asPoints } from '@shared/season/scoring';
import { teamOf, type Adjustment } from '@shared/season/season';
import { pointsHeading, signedDenarii } from '@shared/season/standings';
import { useConfirmation } from '../../client/confirmation';
import { useAttempt } from '../../ui/attempt';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useSeason } from './season-store';

const KINDS = (['Bonus', 'Penalty', 'Opening balance'] as const).map((kind) => ({
  value: kind,
  label: kind,
}));

const store = useSeason();
const { confirm } = useConfirmation();
const { attempt, working, problem } = useAttempt();
const kind = ref<(typeof KINDS)[number]['value'] | null>('Bonus');
const team = ref(store.season.teams[0]?.id ?? '');
const amount = ref<number | ''>('');
const reason = ref('');

async function add(): Promise<void> {
  if (amount.value === '')
    throw new Refused('no-amount', `Give the number of ${pointsHeading(store.season).toLowerCase()}.`);
  const opening = kind.value === 'Opening balance';
  await store.change({
    type: 'adjust',
    team: team.value,
    amount: kind.value === 'Penalty' ? -Math.abs(amount.value) : amount.value,
    reason: reason.value || (opening ? 'Opening balance' : ''),
    opening,
  });
  amount.value = reason.value = '';
}

async function remove({ id, reason: why }: Adjustment): Promise<void> {
  const question = {
    title: 'Take this off the books?',
    text: `“${why}” will no longer count in the standings.`,
    verb: 'Take it off',
  };
  if (await confirm(question)) await store.change({ type: 'removeAdjustment', adjustment: id });
}
</script>

<template>
  <section class="card stack" aria-label="Bonuses and penalties">
    <h2>Bonuses and penalties</h2>
    <p class="soft small">
      These count in the standings, and are never dropped.
      <template v-if="!store.season.games"
        >An opening balance stands for earlier races whose results are lost. If only the final totals are
        known, enter those and remove the races from the calendar.</template
      >
    </p>
    <table v-if="store.season.adjustments.length > 0" class="table">
      <tbody>
        <tr v-for="row in store.season.adjustments" :key="row.id">
          <th scope="row">
            <strong class="row"
              ><SideBadge :side="teamOf(store.season, row.team)" :size="18" />{{
                teamOf(store.season, row.team).name
              }}</strong
            >
          </th>
          <td class="number">
            <span class="chip" :class="row.amount > 0 ? 'good' : 'bad'">{{
              signedDenarii(asPoints(store.season, row.amount))
            }}</span>
          </td>
          <td class="reason">
            {{ row.reason }}
            <span class="soft small">{{
              row.round === 0 ? 'at the start' : `after ${store.rules.noun} ${row.round}`
            }}</span>
          </td>
          <td class="number">
            <IconButton :icon="Trash2" :label="`Remove ${row.reason}`" @click="remove(row)" />
          </td>
        </tr>
      </tbody>
    </table>
    <form class="stack" novalidate @submit.prevent="attempt(add)">
      <div class="row wrap">
        <SegmentedChoice v-model="kind" label="Kind" :choices="KINDS" />
        <select v-model="team" class="grow" aria-label="Team">
          <option v-for="{ id, name } in store.season.teams" :key="id" :value="id">{{ name }}</option>
        </select>
      </div>
      <div class="row">
        <input
          v-model.number="amount"
          class="amount"
          type="number"
          :placeholder="pointsHeading(store.season)"
          :aria-label="pointsHeading(store.season)"
        />
        <input v-model="reason" class="grow" placeholder="The reason" aria-label="Reason" />
        <AppButton type="submit" :disabled="working">Enter it</AppButton>
      </div>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </form>
  </section>
</template>

<style scoped>
.reason {
  overflow-wrap: anywhere;
}
input.amount {
  width: 96px;
}
</style>
