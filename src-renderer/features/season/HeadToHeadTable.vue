<script setup lang="ts">
import { ref } from 'vue';
import type { HeadToHead } from '@shared/season/career-page';
import type { CareerKind } from '@shared/season/hall-of-fame';
import SideBadge from '../../ui/SideBadge.vue';

defineProps<{ rivals: readonly HeadToHead[]; kind: CareerKind }>();

const shown = ref(12);
</script>

<template>
  <section class="card stack compact" aria-label="Head to head">
    <h2>Head to head</h2>
    <p class="soft small">Who finished ahead, in the races that both started.</p>
    <table class="table">
      <thead>
        <tr>
          <th>Against</th>
          <th class="number">Ahead</th>
          <td />
          <th>Behind</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, name, livery, ahead, behind, level } in rivals.slice(0, shown)" :key>
          <th scope="row" class="name">
            <RouterLink :to="`/career/${kind}/${encodeURIComponent(key)}`" class="row">
              <SideBadge :side="livery" :size="18" /><span class="link clip">{{ name }}</span>
            </RouterLink>
          </th>
          <td class="number">{{ ahead }}</td>
          <td :title="`${ahead} ahead, ${level} level, ${behind} behind`">
            <span class="bar">
              <i class="ahead" :style="{ flex: ahead }" /><i :style="{ flex: level }" /><i
                class="behind"
                :style="{ flex: behind }"
              />
            </span>
          </td>
          <td class="figure">{{ behind }}</td>
        </tr>
      </tbody>
    </table>
    <button v-if="rivals.length > shown" type="button" class="link" @click="shown = Infinity">
      Show the other {{ rivals.length - shown }}
    </button>
  </section>
</template>

<style scoped>
.table :is(th, td) {
  padding: 4px;
}
.table .name {
  width: 100%;
  max-width: 0;
}
.bar {
  display: flex;
  width: 80px;
  height: 8px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--line-strong);
}
.ahead {
  background: var(--good);
}
.behind {
  background: var(--bad);
}
</style>
