import { total } from '../../core/totals';
import { counted, listed, sentenceCase, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { survivorsOf } from '../aftermath/unit-fate';
import { fieldHolderOf, recordOf } from '../battle/battle';
import { coloursOf } from '../battle/line-up';
import type { Aftermath, CampaignBattle, CampaignArmy } from '../record/battle-record';
import { heroOf, sideOf, unitOf, type Campaign } from '../record/campaign';
import { campaignSupportOf } from '../rule-sets';
import { sideInWords, unitsInWords } from './facts';
import { heroInWords } from './hero';

export function verdictInWords(campaign: Campaign, battle: CampaignBattle, { heroes }: Aftermath): string {
  const { winner } = recordOf(campaign, battle);
  const army = (camp: CampaignArmy): string => {
    const general = heroes.find(({ hero, commanded }) => commanded && camp.heroes.includes(hero));
    const name = sideInWords(campaign, coloursOf(campaign, camp).name);
    const captain = general ? within(heroOf(campaign, general.hero).name) : '';
    return name.includes(captain) ? name : `${name} under ${captain}`;
  };
  const victors = battle.camps.find(({ sides }) => sides[0] === winner);
  const others = listed(battle.camps.filter((camp) => camp !== victors).map(army));
  const turns = battle.result?.outcome.turns ? ` in ${counted(battle.result.outcome.turns, 'turn')}` : '';
  // Each must be true of any win, such as one on points at nightfall.
  const deed = ['beat', 'got the better of', 'defeated', 'prevailed over'][(battle.number - 1) % 4];
  const told = victors
    ? `${army(victors)} ${deed} ${others}${turns}.`
    : `${others} fought to a standstill${turns}.`;
  return sentenceCase(battle.where ? `at ${battle.where}, ${told}` : told);
}

/** What follows a battle that was corrected too late still tells of the old result. */
export function roadKeptInWords(campaign: Campaign, battle: CampaignBattle): string {
  const holder = fieldHolderOf(battle);
  if (campaign.template.shape === 'open' || holder === recordOf(campaign, battle).winner) return '';
  const taken =
    holder === null ? 'a draw' : `a victory for ${sideInWords(campaign, sideOf(campaign, holder).name)}`;
  return `At the time it was taken for ${taken}, and the war went on from that.`;
}

function lossesInWords(
  catalog: Catalog,
  campaign: Campaign,
  camp: CampaignArmy,
  { units }: Aftermath,
  first: boolean,
): string {
  const own = units.filter(({ unit }) => camp.units.includes(unit));
  // With no loss on any side, they were most likely never typed in.
  if (own.length === 0 || units.every((fate) => fate.lost === 0)) return '';
  const [lost, returned] = [total(own, (fate) => fate.lost), total(own, (fate) => fate.returned)];
  const name = sideInWords(campaign, coloursOf(campaign, camp).name);
  if (lost === 0) return first ? `It cost ${name} nothing.` : `${sentenceCase(name)} lost nobody.`;
  const gone = own.filter((fate) => survivorsOf(fate) === 0).map(({ unit }) => unit);
  const cost = `${first ? `It cost ${name}` : `${sentenceCase(name)} lost`} ${counted(lost, campaignSupportOf(catalog, campaign.template).measure)}`;
  const share = returned < lost ? `of which ${returned}` : lost === 1 ? 'which' : 'all of which';
  const back = returned > 0 ? `, ${share} came back to the ranks` : '';
  const alone = gone.filter((id) => unitOf(campaign, id).fullStrength === 1);
  const bands = gone.filter((id) => !alone.includes(id));
  return `${[
    cost + back,
    bands.length > 0 && `of ${unitsInWords(campaign, bands)}, nobody was left`,
    alone.length > 0 && `that was the end of ${unitsInWords(campaign, alone)}`,
  ]
    .filter(Boolean)
    .join('; ')}.`;
}

function levelsInWords(campaign: Campaign, { heroes }: Aftermath): string[] {
  return [...Map.groupBy(heroes, ({ level }) => level)].flatMap(([level, fates]) => {
    const names = fates.map(({ hero }) => within(heroOf(campaign, hero).name));
    return level === null ? [] : [`${sentenceCase(listed(names))} rose to level ${level}.`];
  });
}

function rewardsInWords(campaign: Campaign, { units }: Aftermath): string[] {
  const risen = units.filter(({ before, after }) => before.quality !== after.quality);
  const promoted = units.flatMap(({ unit, promotion }) =>
    promotion ? [{ unit, title: promotion.chosen.title }] : [],
  );
  const awards = units.flatMap(({ unit, honours }) => honours.map(({ title }) => ({ title, unit })));
  const named = (fates: readonly { unit: string }[]): string =>
    sentenceCase(
      unitsInWords(
        campaign,
        fates.map(({ unit }) => unit),
      ),
    );
  return [
    ...[...Map.groupBy(risen, ({ after }) => after.quality)].map(
      ([to, all]) => `${named(all)} rose to ${to}.`,
    ),
    ...[...Map.groupBy(promoted, ({ title }) => title)].map(
      ([title, all]) => `${named(all)} took the name “${title}”.`,
    ),
    ...[...Map.groupBy(awards, ({ title }) => title)].map(
      ([title, all]) => `${named(all)} won the honour “${title}”.`,
    ),
  ];
}

/** The fighting, and what it did to the heroes and the units, as lists of sentences. */
export function battleInWords(
  catalog: Catalog,
  campaign: Campaign,
  battle: CampaignBattle,
  aftermath: Aftermath,
): string[][] {
  return [
    [
      verdictInWords(campaign, battle, aftermath),
      ...battle.camps.map((it, index) => lossesInWords(catalog, campaign, it, aftermath, index === 0)),
      roadKeptInWords(campaign, battle),
    ],
    [
      ...aftermath.heroes.map((fate) => heroInWords(campaign, { ...fate, level: null })),
      ...levelsInWords(campaign, aftermath),
      ...rewardsInWords(campaign, aftermath),
    ],
  ];
}
