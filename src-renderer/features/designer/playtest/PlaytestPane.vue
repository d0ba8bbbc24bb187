<script setup lang="ts">
import { FlaskConical } from '@lucide/vue';
import { computed, watch } from 'vue';
import { counted } from '@shared/core/words';
import { draftRules } from '@shared/designer/draft-rules';
import { battlesIn } from '@shared/designer/playtest/running';
import { verdictsOn } from '@shared/designer/playtest/verdicts';
import { endingsIn } from '@shared/workshop/playtest/findings';
import EmptyState from '../../../ui/EmptyState.vue';
import { useDesigner } from '../designer';
import PriceTable from './PriceTable.vue';
import { USUAL_BATTLES, type Trial } from './trial';
import TrialBar from './TrialBar.vue';
import VerdictCard from './VerdictCard.vue';

const { trial } = defineProps<{ trial: Trial }>();
const { reading, editing, show } = useDesigner();
const { progress, result } = trial;
const texts = computed(() =>
  reading.value.game && reading.value.text === editing.content.value ? [reading.value.text] : null,
);

const found = computed(() => {
  const { texts: [text] = [], evidence: [evidence] = [] } = result.value ?? {};
  if (text === undefined || !evidence) return null;
  const lengths = endingsIn(evidence.own);
  const commonest = Math.max(...lengths.map(({ games }) => games));
  const [first = 0, last = 0] = [lengths[0]?.turns, lengths.at(-1)?.turns];
  const bars = Array.from({ length: last - first + 1 }, (_, at) => {
    const games = lengths.find(({ turns }) => turns === first + at)?.games ?? 0;
    return { turns: first + at, games, height: `${(100 * games) / commonest}%` };
  });
  return {
    ...verdictsOn(draftRules(text).game, evidence),
    bars,
    battles: battlesIn([evidence]),
    isOld: text !== editing.content.value,
  };
});

/** The first visit needs no second click. */
let hasBegun = result.value !== null;
watch(
  texts,
  (sound) => {
    if (!sound || hasBegun) return undefined;
    hasBegun = true;
    return trial.run(sound, USUAL_BATTLES);
  },
  { immediate: true },
);
</script>

<template>
  <header class="row">
    <div class="grow">
      <h2>Playtest</h2>
      <p class="soft">
        The computer plays both sides{{
          found ? `. These findings are from ${counted(found.battles, 'battle')}.` : ', on a dozen tables.'
        }}
      </p>
    </div>
    <TrialBar :trial :texts :verb="found ? 'Play again' : 'Play'" />
  </header>
  <p v-if="!reading.game" class="problem">The game has faults, and cannot be played until they are mended.</p>
  <p v-else-if="found?.isOld && !progress" class="caution" role="status">
    The game has changed since these battles. Play again to see what that has done.
  </p>
  <template v-if="found">
    <div class="findings">
      <VerdictCard question="How long does it last?" :verdict="found.length">
        <div class="bars" aria-hidden="true">
          <span
            v-for="{ turns, games, height } in found.bars"
            :key="turns"
            :title="`${counted(games, 'battle')} of ${counted(turns, 'turn')}`"
          >
            <i :style="{ height }" />
            <small v-if="turns % Math.ceil(found.bars.length / 14) === 0" class="soft">{{ turns }}</small>
          </span>
        </div>
      </VerdictCard>
      <VerdictCard question="Does going first win?" :verdict="found.firstMove" />
      <VerdictCard v-if="found.armies" question="Are the armies even?" :verdict="found.armies" />
    </div>
    <div class="columns">
      <VerdictCard question="Are the points fair?" :verdict="found.points">
        <PriceTable v-if="found.points.prices.length > 0" :prices="found.points.prices" />
      </VerdictCard>
      <VerdictCard question="Does every rule matter?" :verdict="found.rules">
        <ul class="stack gap-4">
          <li v-for="rule in [...found.rules.unused, ...found.rules.rare]" :key="rule.id" class="row">
            <button type="button" class="link grow" @click="show(rule.path)">{{ rule.name }}</button>
            <span class="chip" :class="{ gold: !('battles' in rule) }">{{
              'battles' in rule ? `Only in ${rule.battles}` : 'Never'
            }}</span>
          </li>
        </ul>
      </VerdictCard>
    </div>
  </template>
  <EmptyState
    v-else
    :icon="FlaskConical"
    :title="progress ? 'The battles are being fought' : 'Nothing has been played yet'"
    text="You will learn how long a battle lasts, whether going first wins, which troops are too cheap or too dear, and which rules never come up."
  />
</template>

<style scoped>
.findings {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 12px;
}
.columns {
  --aside: 400px;
  gap: 12px;
}
.bars {
  display: flex;
  gap: 2px;
  height: 44px;
  margin-bottom: 14px;
}
.bars span {
  position: relative;
  display: flex;
  flex: 0 1 30px;
  align-items: end;
}
.bars i {
  width: 100%;
  min-height: 1px;
  border-radius: 2px 2px 0 0;
  background: var(--line-strong);
}
.bars small {
  position: absolute;
  inset: 100% 0 auto;
  font-size: 11px;
  text-align: center;
}
</style>
