<script setup lang="ts">
import { computed } from 'vue';
import { percent, sentenceCase } from '@shared/core/words';
import type { PlaytestSupport } from '@shared/kit/playtest';
import { meanIn } from '@shared/workshop/playtest/measures';
import type { PlayedRun } from '@shared/workshop/playtest/reading';
import SideBadge from '../../../ui/SideBadge.vue';

const { playtestSupport, sitting } = defineProps<{ playtestSupport: PlaytestSupport; sitting: PlayedRun }>();
const rows = computed(() =>
  sitting.sides.flatMap((side) =>
    playtestSupport
      .pieces(sitting.start)
      .flatMap((piece) => (piece.side === side.id ? [{ ...piece, side }] : [])),
  ),
);
</script>

<template>
  <section class="card stack" aria-label="Who does what">
    <h3>Who does what</h3>
    <table class="table">
      <thead>
        <tr>
          <th>{{ sentenceCase(playtestSupport.measure) }} a game</th>
          <th class="number">Dealt</th>
          <th class="number">Taken</th>
          <th class="number">Survives</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, side } in rows" :key="id">
          <th scope="row">
            <span class="row"><SideBadge :side :size="16" />{{ name }}</span>
          </th>
          <td class="number">{{ meanIn(sitting.findings, `dealt.${id}`).toFixed(1) }}</td>
          <td class="number">{{ meanIn(sitting.findings, `taken.${id}`).toFixed(1) }}</td>
          <td class="number">{{ percent(meanIn(sitting.findings, `survived.${id}`)) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
