<script setup lang="ts">
import { computed } from 'vue';
import { amountInWords, estimateOf } from '@shared/workshop/playtest/measures';
import type { PlayedRun } from '@shared/workshop/playtest/reading';

const { sittings } = defineProps<{ sittings: readonly PlayedRun[] }>();

const groups = computed(() => {
  const count = Math.max(...sittings.map(({ sides }) => sides.length));
  return Array.from({ length: count + 1 }, (_, index) =>
    sittings.flatMap(({ label, sides, findings }) => {
      const side = index === count ? { name: 'Drawn', colour: '#8c8273' } : sides[index];
      const id = index === count ? 'draws' : `wins.${index}`;
      return side
        ? [{ label, ...side, games: findings.sums[id] ?? 0, ...estimateOf(findings, { id, share: true }) }]
        : [];
    }),
  );
});
const widest = computed(() =>
  Math.min(1, Math.max(0.1, ...groups.value.flat().map(({ mean, margin }) => mean + margin))),
);

function across(share: number): string {
  return `${(100 * Math.min(widest.value, Math.max(0, share))) / widest.value}%`;
}
</script>

<template>
  <section class="card stack" aria-label="Who wins">
    <h3>Who wins</h3>
    <div v-for="(bars, index) in groups" :key="index" class="group">
      <div
        v-for="({ label, name, colour, games, mean, margin }, at) in bars"
        :key="label"
        class="bar"
        :title="`${games.toLocaleString('en')} games`"
      >
        <span class="clip">{{ at === 0 || name !== bars[0]?.name ? name : '' }}</span>
        <span class="soft small">{{ sittings.length > 1 ? label : '' }}</span>
        <span class="track">
          <span
            class="fill"
            :style="{ width: across(mean), background: colour, opacity: at < sittings.length - 1 ? 0.55 : 1 }"
          />
          <span
            class="whisker"
            :style="{ left: across(mean - margin), right: `calc(100% - ${across(mean + margin)})` }"
          />
        </span>
        <span class="figure share"
          ><b>{{ amountInWords(mean, true) }}</b>
          <small class="soft">±{{ (100 * margin).toFixed(1) }}</small></span
        >
      </div>
    </div>
  </section>
</template>

<style scoped>
.bar {
  display: grid;
  grid-template-columns: minmax(0, 2fr) 12px minmax(0, 4fr) 84px;
  align-items: center;
  gap: 6px;
}
.track {
  position: relative;
  height: 15px;
}
.fill {
  position: absolute;
  inset: 0 auto 0 0;
  border-radius: 3px;
  box-shadow: inset 0 0 0 1px #0004;
}
.whisker {
  position: absolute;
  top: 3px;
  bottom: 3px;
  border-inline: 1.5px solid var(--ink);
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 1.5px no-repeat;
}
.share {
  text-align: right;
  white-space: nowrap;
}
</style>
