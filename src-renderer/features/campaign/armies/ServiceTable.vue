<script setup lang="ts" generic="Fate">
import { History } from '@lucide/vue';
import type { Service } from '@shared/campaign/chronicle/service';
import { replayLink } from '../pages';
import VerdictChip from '../VerdictChip.vue';

defineProps<{ title: string; record: readonly Service<Fate>[]; tell: (fate: Fate) => string }>();
</script>

<template>
  <h3>{{ title }}</h3>
  <p v-if="record.length === 0" class="soft">No battles yet.</p>
  <table v-else class="table" :aria-label="title">
    <tbody>
      <tr v-for="{ battle, verdict, fate } in record" :key="battle.number">
        <td class="verdict"><VerdictChip :verdict /></td>
        <td>
          <strong class="proper-name">{{ battle.name }}</strong><br /><span class="soft small">{{
            tell(fate)
          }}</span>
        </td>
        <td class="number">
          <RouterLink v-if="battle.matchId !== null" :to="replayLink(battle.matchId)" class="link small"
            ><History :size="14" /> Replay</RouterLink
          >
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.verdict {
  width: 80px;
}
.number {
  white-space: nowrap;
}
</style>
