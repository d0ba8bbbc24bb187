<script setup lang="ts" generic="Chariot extends Runner">
import { computed, type Component } from 'vue';
import { percent, sampledPercent, signed } from '@shared/core/words';
import { RATINGS } from '@shared/kit/racing';
import { chariotOf, frontToBack, type Pack, type Runner } from '@shared/racing/pack';
import type { Book } from '@shared/workshop/rulebook';
import HoverTip from '../../ui/HoverTip.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useWinChances } from '../match/win-chances';
import RuleTerm from '../rulebook/RuleTerm.vue';
import { isCrowded, shortNamer, PANEL_LETTERS } from './names';

const { race, legsLeft, troubleOf } = defineProps<{
  race: Pack<Chariot> & { phase: string };
  rules: Book;
  legsLeft: number;
  /** The game's own columns. */
  counts: readonly { rule: string; label: string; icon: Component; of: (chariot: Chariot) => number }[];
  /** A word to go beside a team's name. */
  troubleOf: (chariot: Chariot) => { text: string; rule: string } | null;
}>();

/** Legs driven by one chariot, over all the samples: about a fifth of a second's work. */
const BUDGET = 16_000;

const { answer: chances, stale } = useWinChances(() =>
  Math.max(100, Math.min(1500, Math.round(BUDGET / (legsLeft * race.chariots.length)))),
);
const margin = computed(() => Math.max(0, ...(chances.value?.sides.map((side) => side.margin) ?? [])));

const names = computed(() => ({ usual: shortNamer(race, PANEL_LETTERS), besideChip: shortNamer(race, 9) }));

const order = computed(() => {
  const running = frontToBack(race);
  const listed =
    race.phase === 'over'
      ? race.places.map(({ side }) => chariotOf(race, side))
      : [...running, ...race.chariots.filter(({ wrecked }) => wrecked)];
  return listed.map((chariot) => ({
    chariot,
    trouble: chariot.wrecked ? null : troubleOf(chariot),
    place:
      race.places.find(({ side }) => side === chariot.id)?.place ??
      running.findIndex(({ row }) => row === chariot.row) + 1,
    chance: chances.value?.sides.find(({ side }) => side === chariot.id)?.chance,
  }));
});

function crewOf({ ratings, driverName }: Chariot): string | null {
  const rated = RATINGS.flatMap((rating) =>
    ratings?.[rating] ? [`${rating} ${signed(ratings[rating])}`] : [],
  );
  return [driverName && `Driven by ${driverName}`, ...rated].filter(Boolean).join(', ') || null;
}
</script>

<template>
  <section class="order scrolls" :class="{ crowded: isCrowded(race) }" aria-label="Running order">
    <div class="meter" role="img" aria-label="Each team's chance of winning">
      <span
        v-for="side in chances?.sides"
        :key="side.side"
        :style="{ width: `${side.chance * 100}%`, background: chariotOf(race, side.side).colour }"
      />
    </div>
    <table class="table">
      <thead>
        <tr>
          <th colspan="2">Order</th>
          <th v-for="{ rule, label, icon } in counts" :key="rule" class="number">
            <RuleTerm :rules :rule
              ><component :is="icon" :size="15" /><span class="unseen">{{ label }}</span></RuleTerm
            >
          </th>
          <th class="number">
            <HoverTip
              :text="`The chance of winning, from ${chances?.samples ?? 0} runs of the rest of the race between computer drivers.`"
            >
              <span class="term" tabindex="0"
                >Win{{ race.phase === 'over' || !chances ? '' : ` ±${Math.ceil(margin * 100)}` }}</span
              >
            </HoverTip>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ chariot, trouble, place, chance } in order" :key="chariot.id">
          <td class="place soft">{{ chariot.wrecked || race.phase === 'start' ? '' : place }}</td>
          <th scope="row" class="team">
            <HoverTip :text="crewOf(chariot)" side="left">
              <span class="row">
                <SideBadge :side="chariot" :size="isCrowded(race) ? 16 : 18" />
                <span class="clip" :title="chariot.name">{{
                  (trouble ? names.besideChip : names.usual)(chariot.id)
                }}</span>
                <RuleTerm v-if="trouble" class="chip bad" :rules :rule="trouble.rule">{{
                  trouble.text
                }}</RuleTerm>
              </span>
            </HoverTip>
          </th>
          <td v-if="chariot.wrecked" :colspan="counts.length + 1" class="number">
            <span class="chip bad">wrecked</span>
          </td>
          <template v-else>
            <td v-for="count in counts" :key="count.rule" class="number">{{ count.of(chariot) }}</td>
            <td class="number chance" :class="{ stale }">
              {{ chance === undefined ? '' : (race.phase === 'over' ? percent : sampledPercent)(chance) }}
            </td>
          </template>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.order {
  min-height: 0;
  padding: 10px 10px 4px;
  font-size: 13px;
}
.meter {
  justify-content: start;
  height: 12px;
  border: 1px solid var(--line-strong);
  border-radius: 6px;
}
.meter span {
  box-shadow: inset 0 0 0 0.5px #0000008c;
  transition: width 0.4s;
}
.table :is(th, td) {
  padding: 4px 0 4px 8px;
}
.table tr > :first-child {
  padding-left: 0;
}
.crowded {
  padding-block: 6px 2px;
  font-size: 12.5px;
  line-height: 17px;
}
.crowded .meter {
  height: 9px;
}
.crowded .table :is(th, td) {
  padding-block: 0;
}
.crowded .chip {
  padding-block: 0;
  line-height: 15px;
}
.table .team {
  width: 100%;
  max-width: 0;
  font-weight: 600;
}
.team .row {
  gap: 6px;
}
.stale {
  opacity: 0.55;
  transition: opacity 0s 0.5s;
}
.table .chance {
  font-weight: 650;
}
</style>
