import { present } from '../../core/refusal';
import { best } from '../../core/totals';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Term } from '../../kit/victory';
import type { Setup } from '../../sandbox/draft';
import { withMember } from '../../sandbox/form';
import { idsOf } from '../../sandbox/roster';
import { campOf } from '../battle/battle';
import { coloursOf, lineUp } from '../battle/line-up';
import { viewerOf } from '../map/audience';
import type { CampaignBattle, Meeting } from '../record/battle-record';
import { armyOf, strengthOf } from '../record/books';
import type { Campaign, Unit } from '../record/campaign';
import { stageOf, waysFrom, waysOf, type Chain, type Way } from '../template/chain';

/** The turn in which the enemy's best unit, if it has no hero, comes back from where scouts caught it. */
export const CAUGHT_UNTIL = 4;

function twistOf({ course: { cameBy } }: Campaign, chain: Chain): Way['twist'] {
  return cameBy ? waysOf(stageOf(chain, cameBy.stage)[cameBy.result])[cameBy.way ?? 0]?.twist : undefined;
}

export function enemyAt(campaign: Campaign, chain: Chain): Entry[] {
  return enemyOn(chain, campaign.course.stage, twistOf(campaign, chain));
}

/** The enemy at a stage, as the road there leaves it. Late arrivals are included. */
export function enemyOn(chain: Chain, stage: string | null, twist: Way['twist']): Entry[] {
  const { units, reinforcements } = stageOf(chain, stage).enemy;
  const { enemyGains = [], enemyLoses = [] } = twist ?? {};
  const late = reinforcements.flatMap((wave) => wave.units);
  return [...units.filter(({ id }) => !enemyLoses.includes(id)), ...enemyGains, ...late];
}

export function stageMeeting(campaign: Campaign, chain: Chain): Meeting {
  const { id, name, place } = stageOf(chain, campaign.course.stage);
  const [own, foe] = [chain.side.id, chain.enemy.id];
  const due = idsOf(enemyAt(campaign, chain));
  // Those whom the umpire has given the enemy belong to no stage, and fight in all.
  const written = idsOf(
    chain.stages.flatMap(({ enemy, ...roads }) => [
      ...[enemy, ...enemy.reinforcements].flatMap(({ units }) => units),
      ...waysFrom(roads).flatMap(({ twist }) => twist?.enemyGains ?? []),
    ]),
  );
  const isDue = ({ origin }: { origin: string }): boolean =>
    due.includes(origin) || !written.includes(origin);
  const heroes = (side: string): Campaign['heroes'] => campaign.heroes.filter((hero) => hero.side === side);
  const chosen = chosenUnits(campaign, chain);
  const benched = heroes(own).filter(
    (hero) => hero.status === 'fit' && campaign.course.camp?.benched.includes(hero.id),
  );
  const absent = [...armyOf(campaign, own).filter((unit) => !chosen.includes(unit)), ...benched].map(
    (it) => it.id,
  );
  const camps = [
    {
      ...campOf(
        [own],
        chosen,
        heroes(own).filter((hero) => !benched.includes(hero)),
      ),
      ...(absent.length > 0 && { absent }),
    },
    campOf([foe], armyOf(campaign, foe).filter(isDue), heroes(foe).filter(isDue)),
  ];
  return { name, place: id, where: place.name, date: null, camps };
}

export function stageStory(campaign: Campaign, chain: Chain): string {
  // A briefing is written to the side that travels, so its enemy reads it as a captured one.
  const source = viewerOf(campaign) === chain.enemy.id && 'Your spies overhear the enemy’s council:';
  const scouted =
    campaign.course.camp?.scouted &&
    `The scouts have caught part of the enemy foraging, and it will not be back before turn ${CAUGHT_UNTIL}.`;
  return [source, stageOf(chain, campaign.course.stage).briefing, twistOf(campaign, chain)?.text, scouted]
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
  const armoury = catalog.armoury(chain.rules);
  const foragers = first.filter((entry) => !entry.hero && !armoury.isHero(entry));
  const caught =
    campaign.course.camp?.scouted && foragers.length > 1 && best(foragers, (entry) => armoury.worth(entry));
  if (caught)
    waves.push({
      turn: CAUGHT_UNTIL,
      units: first.splice(first.indexOf(caught), 1).map((it) => withMember(it, 'at', undefined)),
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

/** Who will fight: those not kept in camp, and where the field has no room for all of them, the fittest. */
function chosenUnits(campaign: Campaign, chain: Chain): Unit[] {
  const army = armyOf(campaign, chain.side.id);
  const willing = army.filter(({ id }) => !campaign.course.camp?.benched.includes(id));
  const able = willing.length > 0 ? willing : army;
  const fitness = ({ id, fullStrength, experience }: Unit): number =>
    (10 * strengthOf(campaign, id)) / fullStrength + experience / 2;
  const fittest = able
    .toSorted((a, b) => fitness(b) - fitness(a))
    .slice(0, stageOf(chain, campaign.course.stage).mostFielded);
  return able.filter((unit) => fittest.includes(unit));
}
