<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRoute } from 'vue-router';
import type { OpenCampaign } from '@shared/api/campaigns';
import type { Item } from '@shared/api/library';
import { campsOf, nextFixture } from '@shared/campaign/club/fixture';
import { scaledArmies } from '@shared/campaign/next-battle/scaling';
import type { CampaignArmy } from '@shared/campaign/record/battle-record';
import { heroOf, sideOf } from '@shared/campaign/record/campaign';
import { commanderAmong } from '@shared/campaign/record/heroes';
import { HUMAN } from '@shared/core/match/record';
import { Refused } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import { listOfCamp, missionAt } from '@shared/general/campaign-link';
import type { ArmyId } from '@shared/general/setup';
import { groundOfTable } from '@shared/general/zoning';
import { useSettings } from '../../../client/settings';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { useStored } from '../../../client/stored';
import { pathOf } from '../../../items/items';
import { useAttempt } from '../../../ui/attempt';
import SelectMenu from '../../../ui/SelectMenu.vue';
import { useGeneralDraft } from './draft';

/** Takes both armies from a campaign's next battle, or from two of a club's players. */
const catalog = useCatalog();
const draft = useGeneralDraft();
const settings = useSettings();
const { attempt, problem } = useAttempt();
const campaigns = useStored(
  async () => (await ask('library.ofKinds', { kinds: ['campaign'] })).filter((it) => !it.finished),
  [],
);
const opened = shallowRef<OpenCampaign | null>(null);
const waiting = shallowRef<Item | null>(null);

/** The armies that can take part. In a club with no game arranged, each player has one. */
const camps = computed((): CampaignArmy[] => {
  if (!opened.value) return [];
  const { campaign, front } = opened.value;
  if (front) return front.battle.camps;
  const players = campaign.sides.filter(({ retired }) => !retired).map(({ id }): [string] => [id]);
  return campsOf(catalog, campaign, { camps: players, absent: [] }).filter(({ units }) => units.length > 0);
});

function nameOf({ sides }: CampaignArmy): string {
  return listed(sides.map((id) => (opened.value ? sideOf(opened.value.campaign, id).name : '')));
}

function field(sides: Record<ArmyId, string>): void {
  if (!opened.value) return;
  const { campaign, front, item } = opened.value;
  const scaled = front?.field && scaledArmies(campaign, camps.value, settings.current.collection);
  const indexOf = (army: ArmyId): number => camps.value.findIndex((it) => it.sides[0] === sides[army]);
  for (const army of ['enemy', 'mine'] as const) {
    const camp = camps.value[indexOf(army)];
    if (!camp) continue;
    const source = `${nameOf(camp)}${scaled ? ', scaled to your figures' : ''}`;
    draft.lists[army] = { text: null, source, units: listOfCamp(campaign, camp, scaled?.[indexOf(army)]) };
  }
  if (front) draft.mission = missionAt(campaign, front.battle, sides.enemy);
  const setup = front?.field ?? front?.scenario?.setup;
  const edge = setup?.armies[indexOf('mine')]?.edge;
  draft.lay(setup && edge ? (columns, rows) => groundOfTable(setup.table, edge, columns, rows) : null);
  draft.link = {
    campaign: item.id,
    battle: front?.battle.number ?? null,
    enemy: sides.enemy,
    mine: sides.mine,
  };
  const heroes = camps.value[indexOf('enemy')]?.heroes ?? [];
  const commander = commanderAmong(
    campaign,
    heroes.map((id) => heroOf(campaign, id)),
  );
  [draft.chosen.commander, draft.character] = [commander?.name, commander?.temperament ?? null];
  draft.name = front?.battle.name ?? `${draft.lists.mine.source} v ${draft.lists.enemy.source}`.slice(0, 120);
}

async function open(id: number): Promise<void> {
  leave();
  const found = await ask('campaign.open', { id });
  const { campaign, front, item } = found;
  if (front && (front.battle.result || front.battle.matchId !== null))
    throw new Refused(
      'under-way',
      `${front.battle.name} has been begun or fought already. Finish it in ${item.name} first.`,
    );
  const pair =
    front?.battle.camps.map(({ sides }) => sides) ??
    (campaign.template.shape === 'open' ? nextFixture(campaign)?.camps : []);
  const isLed = (sides: readonly string[]): number =>
    Number(sides.some((side) => sideOf(campaign, side).commander === HUMAN));
  const [mine, enemy, third] = (pair ?? []).toSorted((a, b) => isLed(b) - isLed(a));
  if (!mine || !enemy || third)
    throw new Refused('no-battle', `${item.name} has no battle between two armies waiting to be fought.`);
  [opened.value, waiting.value] = [found, await ask('general.waiting', { id })];
  field({ enemy: enemy[0], mine: mine[0] });
}

function leave(): void {
  opened.value = waiting.value = null;
  draft.unlink();
}

/** Picking the other army's side swaps the two. */
function pick(army: ArmyId, side: string): void {
  const { link } = draft;
  const other = army === 'enemy' ? 'mine' : 'enemy';
  if (link) field({ ...link, [army]: side, [other]: link[other] === side ? link[army] : link[other] });
}

const wanted = Number(useRoute().query.campaign);
if (wanted) void attempt(() => open(wanted));
else leave();
</script>

<template>
  <div v-if="campaigns.length > 0 || problem" class="row wrap">
    <SelectMenu
      label="Campaign or club"
      blank="A battle on its own"
      reverts
      :value="opened?.item.id"
      :choices="campaigns.map(({ id, name }) => ({ value: id, label: `For ${name}` }))"
      @change="attempt(() => open($event))"
      @clear="leave"
    />
    <template v-if="draft.link && camps.length > 2">
      <SelectMenu
        v-for="(label, army) in { enemy: 'He leads', mine: 'You lead' }"
        :key="army"
        :label
        :value="draft.link[army]"
        :choices="camps.map((camp) => ({ value: camp.sides[0], label: `${label} ${nameOf(camp)}` }))"
        @change="pick(army, $event)"
      />
    </template>
    <AppButton v-else-if="draft.link" :icon="ArrowLeftRight" @click="pick('mine', draft.link.enemy)"
      >Swap sides</AppButton
    >
    <RouterLink v-if="waiting" :to="pathOf(waiting)" class="caution link"
      >Go on with {{ waiting.name }}</RouterLink
    >
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </div>
</template>
