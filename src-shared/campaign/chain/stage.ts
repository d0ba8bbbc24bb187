import { present } from '../../core/refusal';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Term } from '../../kit/victory';
import type { Setup } from '../../sandbox/draft';
import { idsOf } from '../../sandbox/roster';
import { campOf } from '../battle/battle';
import { coloursOf, lineUp } from '../battle/line-up';
import { viewerOf } from '../map/audience';
import type { CampaignBattle, Meeting } from '../record/battle-record';
import { armyOf } from '../record/books';
import type { Campaign } from '../record/campaign';
import { stageOf, type Chain, type Road } from '../template/chain';

function twistOf({ course: { cameBy } }: Campaign, chain: Chain): Road['twist'] {
  return cameBy ? stageOf(chain, cameBy.stage)[cameBy.result].twist : undefined;
}

/** The enemy at the stage that has been reached, as the road there leaves it. Late arrivals are included. */
export function enemyAt(campaign: Campaign, chain: Chain): Entry[] {
  const { units, reinforcements } = stageOf(chain, campaign.course.stage).enemy;
  const { enemyGains = [], enemyLoses = [] } = twistOf(campaign, chain) ?? {};
  const late = reinforcements.flatMap((wave) => wave.units);
  return [...units.filter(({ id }) => !enemyLoses.includes(id)), ...enemyGains, ...late];
}

export function stageMeeting(campaign: Campaign, chain: Chain): Meeting {
  const { id, name, place } = stageOf(chain, campaign.course.stage);
  const [own, foe] = [chain.side.id, chain.enemy.id];
  const due = idsOf(enemyAt(campaign, chain));
  // Those whom the umpire has given the enemy belong to no stage, and fight in all.
  const written = idsOf(
    chain.stages.flatMap(({ enemy, won, lost }) => [
      ...[enemy, ...enemy.reinforcements].flatMap(({ units }) => units),
      ...[won, lost].flatMap(({ twist }) => twist?.enemyGains ?? []),
    ]),
  );
  const isDue = ({ origin }: { origin: string }): boolean =>
    due.includes(origin) || !written.includes(origin);
  const heroes = (side: string): Campaign['heroes'] => campaign.heroes.filter((hero) => hero.side === side);
  const camps = [
    campOf([own], armyOf(campaign, own), heroes(own)),
    campOf([foe], armyOf(campaign, foe).filter(isDue), heroes(foe).filter(isDue)),
  ];
  return { name, place: id, where: place.name, date: null, camps };
}

export function stageStory(campaign: Campaign, chain: Chain): string {
  // A briefing is written to the side that travels, so its enemy reads it as a captured one.
  const source = viewerOf(campaign) === chain.enemy.id && 'Your spies overhear the enemy’s council:';
  return [source, stageOf(chain, campaign.course.stage).briefing, twistOf(campaign, chain)?.text]
    .filter(Boolean)
    .join(' ');
}

/** Terms that name a hero who is not there are dropped. */
function termsFor(campaign: Campaign, { camps }: CampaignBattle, terms: readonly Term[]): Term[] {
  const there = campaign.heroes.filter(({ id }) => camps.some(({ heroes }) => heroes.includes(id)));
  const kept = terms.flatMap((term): Term[] => {
    if (!('hero' in term) || term.hero === undefined) return [term];
    const hero = there.find(({ origin }) => origin === term.hero);
    return hero ? [{ ...term, hero: hero.id }] : [];
  });
  return kept.length > 0 ? kept : [{ kind: 'break' }];
}

export function stageSetup(
  catalog: Catalog,
  campaign: Campaign,
  chain: Chain,
  battle: CampaignBattle,
): Setup {
  const { table, own, enemy, victory, turnLimit: usual } = stageOf(chain, battle.place);
  const [ours, theirs] = [present(battle.camps[0], 'army'), present(battle.camps[1], 'enemy')];
  const origins = new Map([...campaign.units, ...campaign.heroes].map(({ id, origin }) => [id, origin]));
  const among = (units: readonly Entry[], { id }: Entry): Entry | undefined =>
    units.find((written) => written.id === origins.get(id));
  const foes = lineUp(catalog, campaign, theirs);
  const waves = enemy.reinforcements
    .map((wave) => ({ ...wave, units: foes.filter((entry) => among(wave.units, entry)) }))
    .filter(({ units }) => units.length > 0);
  const first = foes
    .filter((entry) => !waves.some(({ units }) => units.includes(entry)))
    .map((entry) => {
      const at = among(enemy.units, entry)?.at;
      return at ? { ...entry, at } : entry;
    });
  const arrivals =
    first.length > 0 ? { units: first, reinforcements: waves } : { units: foes, reinforcements: [] };
  const turnLimit = twistOf(campaign, chain)?.turnLimit ?? usual;
  return {
    table,
    armies: [
      { ...own, side: coloursOf(campaign, ours), units: lineUp(catalog, campaign, ours) },
      { ...enemy, side: coloursOf(campaign, theirs), ...arrivals },
    ],
    victory: termsFor(campaign, battle, victory),
    ...(turnLimit !== undefined && { turnLimit }),
  };
}
