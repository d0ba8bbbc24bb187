<script setup lang="ts">
import { computed, ref } from 'vue';
import { Refused } from '@shared/core/refusal';
import { sampledPercent } from '@shared/core/words';
import { teamOf, type CalendarRace } from '@shared/season/season';
import { denarii, inDenarii } from '@shared/season/standings';
import { moneyToWager, oddsAt } from '@shared/season/wagers';
import { ask } from '../../../client/ask';
import { useLatest } from '../../../ui/latest';
import ModalDialog from '../../../ui/ModalDialog.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import { useSeason } from '../season-store';

const { race } = defineProps<{ race: CalendarRace }>();

const store = useSeason();
const money = moneyToWager(store.season);
const team = ref('');
const stake = ref<number | ''>(Math.max(1, Math.min(10, Math.floor(money))));
const typed = { team, stake };
const { answer: chances, stale } = useLatest(
  () => store.stored?.item.revision,
  () => (store.stored ? ask('season.raceChances', { id: store.stored.item.id, race: race.id }) : null),
);
const offers = computed(() =>
  (chances.value?.sides ?? [])
    .map(({ side, ...odds }) => ({ ...odds, side: teamOf(store.season, side), odds: oddsAt(odds.chance) }))
    .sort((a, b) => b.chance - a.chance),
);

async function wager(): Promise<void> {
  if (!team.value) throw new Refused('no-team', 'Choose the team that you think will win.');
  await store.wager(race.id, team.value, stake.value || 0);
}
</script>

<template>
  <ModalDialog :typed :title="`A wager on ${race.name}`" verb="Place the wager" :width="500" :submit="wager">
    <p class="soft">
      You have {{ inDenarii(money) }} to wager this season. They are no team’s, and count in no table.
    </p>
    <p v-if="stale" class="soft">The bookmaker is reckoning the odds…</p>
    <div v-else class="stack gap-2" role="radiogroup" aria-label="To win">
      <label v-for="{ side, chance, margin, odds } in offers" :key="side.id" class="row hoverable offer">
        <input v-model="team" type="radio" name="to-win" :value="side.id" />
        <SideBadge :side :size="22" /><strong class="grow clip">{{ side.name }}</strong>
        <span class="soft small figure"
          >wins {{ sampledPercent(chance) }} ±{{ Math.ceil(margin * 100) }}</span
        >
        <span class="figure pays">pays {{ denarii((stake || 0) * odds) }}</span>
      </label>
    </div>
    <label class="field"><span>Stake</span><input v-model.number="stake" type="number" min="1" /></label>
  </ModalDialog>
</template>

<style scoped>
.offer {
  padding: 5px 6px;
}
.pays {
  min-width: 80px;
  text-align: right;
}
</style>
