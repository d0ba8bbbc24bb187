<script setup lang="ts">
import { computed } from 'vue';
import { entriesOf } from '@shared/campaign/battle/line-up';
import { waysAhead } from '@shared/campaign/chain/road';
import { enemyOn } from '@shared/campaign/chain/stage';
import { armyOf } from '@shared/campaign/record/books';
import { tollOf } from '@shared/campaign/record/shares';
import type { Chain, Way } from '@shared/campaign/template/chain';
import { total } from '@shared/core/totals';
import { counted, listed, percent, within } from '@shared/core/words';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { vTakeLooseFocus } from '../../../ui/focus';
import { useCampaign } from '../campaign-store';
import OptionCard from './OptionCard.vue';
import CampaignTerm from '../CampaignTerm.vue';
/** The roads at a fork, each with what it brings, what it risks and who waits at its end. */
const { chain } = defineProps<{ chain: Chain }>();

const store = useCampaign();
const armoury = useCatalog().armoury(chain.rules);

function enemyInWords({ to, twist }: Way): string {
  const stage = chain.stages.find(({ id }) => id === to);
  if (!stage) return `It ends the campaign: ${chain.endings.find(({ id }) => id === to)?.name}.`;
  const enemy = enemyOn(chain, to, twist);
  const might = Math.round(total(enemy, (unit) => armoury.worth(unit)));
  const room = stage.mostFielded ? `, with room for ${stage.mostFielded} of yours` : '';
  return `To ${within(stage.name)}: ${counted(enemy.length, 'enemy unit')}, of might ${might}${room}.`;
}

const options = computed(() =>
  waysAhead(store.campaign, chain).map((way, index) => {
    const { name, gold, replacements, recruits, hazard, twist } = way;
    const { measure } = store.campaignSupport;
    const toll =
      hazard &&
      total(
        [...tollOf(store.campaign, armyOf(store.campaign, chain.side.id), hazard.share).values()],
        (lost) => lost,
      );
    const chance =
      hazard &&
      (store.campaign.course.camp?.scouted
        ? `${percent((hazard.on / 6) ** 2)}, with your scouts out`
        : percent(hazard.on / 6));
    return {
      title: name ?? `Road ${index + 1}`,
      where: [enemyInWords(way), twist?.text].filter(Boolean).join(' '),
      gains: [
        gold ? `+${gold} ${store.money}` : '',
        replacements > 0 ? `up to ${counted(replacements, measure)} replaced` : '',
        recruits.length > 0 ? `joined by ${listed(recruits.map((unit) => unit.name))}` : '',
      ].filter(Boolean),
      risks: hazard ? [`${hazard.name} may cost about ${counted(toll ?? 0, measure)} (${chance}).`] : [],
    };
  }),
);
const ours = computed(() => {
  const { campaign } = store;
  const own = entriesOf(
    useCatalog(),
    campaign,
    armyOf(campaign, chain.side.id),
    campaign.heroes.filter(({ side }) => side === chain.side.id),
  );
  return `${counted(own.length, 'unit')}, of might ${Math.round(total(own, (unit) => armoury.worth(unit)))}`;
});
</script>

<template>
  <section class="stack gap-6" aria-label="Which road?">
    <div class="row">
      <h3 v-take-loose-focus class="grow"><CampaignTerm rule="chain">Which road?</CampaignTerm></h3>
      <span class="soft small">You have {{ ours }}.</span>
    </div>
    <OptionCard
      v-for="({ where, ...option }, way) in options"
      :key="way"
      v-bind="option"
      :disabled="store.busy"
      @click="store.step((at) => ask('campaign.camp', { ...at, order: { type: 'road', way } }))"
    >
      <span class="small soft">{{ where }}</span>
    </OptionCard>
  </section>
</template>
