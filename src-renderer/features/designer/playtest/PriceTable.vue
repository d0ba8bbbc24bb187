<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { edited, setting } from '@shared/designer/document/edits';
import { valueAt } from '@shared/designer/document/values';
import type { Price } from '@shared/designer/playtest/verdicts';
import { useDesigner } from '../designer';

const props = defineProps<{ prices: readonly Price[] }>();
const { apply, root } = useDesigner();
const widest = computed(() =>
  Math.max(...props.prices.map(({ points, worth, margin }) => Math.max(points, worth + margin))),
);

function isTaken({ troop, suggested }: Price): boolean {
  return valueAt(root.value, ['troops', troop, 'points']) === suggested;
}

/** A troop type may have been renamed or deleted since. */
const open = computed(() =>
  props.prices.filter(
    (it) => it.suggested !== null && !isTaken(it) && valueAt(root.value, ['troops', it.troop]) !== null,
  ),
);

function accept(prices: readonly Price[]): void {
  apply((text) =>
    edited(
      text,
      prices.map(({ troop, suggested }) => setting(['troops', troop, 'points'], suggested)),
    ),
  );
}

function across(points: number): string {
  return `${(100 * Math.max(0, points)) / widest.value}%`;
}
</script>

<template>
  <table class="table compact">
    <thead>
      <tr>
        <th>Troops</th>
        <th class="number">Cost</th>
        <th colspan="2">Worth</th>
        <td class="number">
          <AppButton v-if="open.length > 1" small primary @click="accept(open)">Accept all</AppButton>
        </td>
      </tr>
    </thead>
    <tbody>
      <tr v-for="price in prices" :key="price.troop">
        <th scope="row" class="proper-name">{{ price.troop }}</th>
        <td class="number">{{ price.points }}</td>
        <td class="worth">
          {{ price.worth.toFixed(1) }} <span class="soft small">± {{ price.margin.toFixed(1) }}</span>
        </td>
        <td class="scale" aria-hidden="true">
          <span class="track" title="The band is what it may be worth, and the line is what it costs">
            <span
              class="band"
              :style="{
                left: across(price.worth - price.margin),
                right: `calc(100% - ${across(price.worth + price.margin)})`,
              }"
            />
            <span class="cost" :style="{ left: across(price.points) }" />
          </span>
        </td>
        <td class="number verdict">
          <AppButton
            v-if="open.includes(price)"
            small
            :aria-label="`Make ${price.troop} ${price.suggested} points`"
            @click="accept([price])"
            >Make it {{ price.suggested }}</AppButton
          >
          <span v-else-if="price.finding && isTaken(price)" class="chip good"
            ><Check :size="12" />Now {{ price.suggested }}</span
          >
          <span v-else-if="!price.finding" class="soft small">Could be fair</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
tbody tr {
  height: 36px;
}
.worth,
.verdict {
  white-space: nowrap;
}
.scale {
  width: 30%;
}
.track {
  position: relative;
  display: block;
  height: 8px;
  border-radius: 4px;
  background: var(--sunken);
}
.band {
  position: absolute;
  inset-block: 0;
  border-radius: 4px;
  background: var(--gold-bright);
}
.cost {
  position: absolute;
  inset-block: -4px;
  border-left: 2px solid var(--ink);
}
</style>
