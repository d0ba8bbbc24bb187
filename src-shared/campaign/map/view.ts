import { memoized } from '../../core/memoized';
import type { SideId } from '../../core/side';
import { NO_AMENDMENTS } from '../record/amendments';
import type { CampaignBattle } from '../record/battle-record';
import type { Campaign, CampaignProgress, Hero, Holding } from '../record/campaign';
import type { Fact } from '../record/facts';
import { toldEvent } from '../record/told-events';
import { placeOf, type WarMap } from '../template/map';
import { isFogbound, isScreenShared, peopleIn } from './audience';
import { contestedPlaces, forcesAt } from './forces';
import { sightOf } from './sight';

/** Most of a closed battle's bulk is its dice and a second list of its losses, and no screen reads those. */
const abridged = memoized((battle: CampaignBattle): CampaignBattle => {
  const { result, aftermath } = battle;
  if (!result || !aftermath) return { ...battle, seed: '' };
  return {
    ...battle,
    seed: '',
    result: { ...result, clashes: undefined, outcome: { ...result.outcome, casualties: [] } },
    aftermath: { ...aftermath, units: aftermath.units.map((fate) => ({ ...fate, roll: null })) },
  };
});

const withoutChanges = memoized((entry: Campaign['log'][number]) => ({ ...entry, changes: [] }));

/** The places that a viewer sees. People together see only where one of them has met an enemy, and an onlooker sees all. */
export function placesSeenBy(campaign: Campaign, map: WarMap, viewer: SideId | null): Set<string> {
  if (viewer !== null) return sightOf(campaign, map, viewer);
  if (!isScreenShared(campaign)) return new Set(map.places.map(({ id }) => id));
  const people = peopleIn(campaign);
  return new Set(
    contestedPlaces(campaign).filter((place) =>
      people.some((side) => forcesAt(campaign, place, side).length > 0),
    ),
  );
}

/** Who a side last saw holding a place. People together know only what all those who do not hold it agree on. */
function lastReport(
  campaign: Campaign,
  map: WarMap,
  { id, reports, holder }: Holding,
  side: SideId | null,
): Holding['reports'] {
  const people = side === null ? peopleIn(campaign).filter((person) => person !== holder) : [side];
  const [first, ...rest] = reports.filter((report) => people.includes(report.side));
  if (!first) return [];
  return [
    rest.every((it) => it.holder === first.holder) ? first : { ...first, holder: placeOf(map, id).holder },
  ];
}

/** Of a battle between other nations, only who fought it and who won is known. */
function asRumoured(battle: CampaignBattle): CampaignBattle {
  return {
    ...battle,
    matchId: null,
    camps: battle.camps.map(({ sides }) => ({ sides, units: [], heroes: [], resting: [], cutOff: false })),
    amendments: NO_AMENDMENTS,
    aftermath: battle.aftermath && { units: [], heroes: [], spoils: [], tallies: [] },
  };
}

/** Only its own errands and reports, and the proposals that concern it. */
function courseFor({ course, heroes }: Campaign, side: SideId | null): CampaignProgress {
  const { sightings, scouted, helpSought, envoys, proposals, leviedIn: _leviedIn, ...rest } = course;
  const haunted = heroes.find(({ id }) => id === course.haunting?.hero);
  return {
    ...rest,
    seed: '',
    haunting: haunted?.side === side ? course.haunting : null,
    sightings: sightings?.filter(({ by }) => by === side),
    dilemmas: course.dilemmas?.filter((it) => it.side === side),
    scouted: scouted?.filter((it) => it.side === side),
    helpSought: helpSought?.filter((it) => it.side === (side ?? it.side)),
    envoys: envoys?.filter(([from]) => from === side),
    proposals: proposals?.filter(({ from, to }) => from === side || to === side),
  };
}

function factsFor(facts: readonly Fact[], side: SideId | null): Fact[] {
  return facts.flatMap((fact) => {
    if ((fact.secret ?? side) === side && !fact.witnesses) return [fact];
    const { witnesses = [], ...told } = fact;
    return side !== null && [fact.secret, ...witnesses].includes(side) ? [told] : [];
  });
}

/** An enemy hero who has not been seen since a secret event gave him something. */
function asReputed(campaign: Campaign, hero: Hero): Hero {
  const lastMet = campaign.log.findLastIndex(
    ({ kind, battle }) =>
      kind === 'aftermath' &&
      campaign.battles[(battle ?? 0) - 1]?.camps.some(({ heroes }) => heroes.includes(hero.id)),
  );
  const gifts = campaign.log
    .slice(lastMet + 1)
    .flatMap(({ facts }) => facts)
    .flatMap((fact) => toldEvent(campaign, fact) ?? [])
    .flatMap((event) => (event.hero === hero.id ? event.gifts : []));
  return { ...hero, force: null, marks: hero.marks.filter(({ name }) => !gifts.includes(name)) };
}

/**
 * The campaign as a side knows it, without the seed or the changes behind the log. Under fog it lacks the enemy's gold
 * and orders, his forces out of sight, and his units and new heroes that have neither fought nor are in sight.
 * With no side it is what two people at one screen both know, or if there are not two, everything.
 */
export function viewFor(campaign: Campaign, side: SideId | null): Campaign {
  const { template, course } = campaign;
  const open: Campaign = {
    ...campaign,
    course: { ...course, seed: '' },
    battles: campaign.battles.map(abridged),
    duels: campaign.duels.map((duel) => ({ ...duel, seed: '' })),
    log: campaign.log.map(withoutChanges),
  };
  if (template.shape !== 'map' || !isFogbound(campaign) || (side === null && !isScreenShared(campaign)))
    return open;

  const sight = placesSeenBy(campaign, template, side);
  const knowing = side === null ? peopleIn(campaign) : [side];
  const battles = open.battles.map((battle) =>
    battle.camps.some(({ sides }) => sides.some((it) => knowing.includes(it))) ? battle : asRumoured(battle),
  );
  const forces = campaign.forces
    .filter(({ place }) => sight.has(place))
    .map((force) => (force.side === side ? force : { ...force, order: { kind: 'hold' } as const }));
  const inSight = (member: { side: SideId; force: string | null }): boolean =>
    member.side === side || forces.some(({ id }) => id === member.force);
  /** For each unit that has fought, the entry up to which its strength is known. */
  const met = new Map(
    campaign.log.flatMap(({ kind, battle, number }) =>
      kind === 'aftermath' && battle
        ? (battles[battle - 1]?.camps ?? []).flatMap(({ units }) => units.map((id) => [id, number] as const))
        : [],
    ),
  );
  for (const unit of campaign.units.filter(inSight)) met.set(unit.id, Infinity);
  const placed = <Member extends { side: SideId; force: string | null }>(member: Member): Member =>
    inSight(member) ? member : { ...member, force: null };
  const log = open.log.map((entry) => ({
    ...entry,
    facts: factsFor(entry.facts, side),
  }));
  // The heroes that the war began with are known by repute, and so is any that the side's own chronicle names.
  const famous = new Set([
    ...(campaign.log[0]?.changes.map(({ id }) => id) ?? []),
    ...battles.flatMap(({ camps }) => camps.flatMap(({ heroes, resting }) => [...heroes, ...resting])),
    ...campaign.duels.flatMap(({ heroes }) => heroes),
    ...log.flatMap(({ facts }) => facts.flatMap((fact) => Object.values(fact).flat())),
  ]);
  return {
    ...open,
    course: courseFor(campaign, side),
    battles,
    log,
    forces,
    units: campaign.units.filter(({ id }) => met.has(id)).map(placed),
    heroes: campaign.heroes
      .filter((hero) => inSight(hero) || famous.has(hero.id))
      .map((hero) => (inSight(hero) ? hero : asReputed({ ...campaign, battles }, hero))),
    places: campaign.places.map((place) => {
      const reports = lastReport(campaign, template, place, side);
      const raisedIn = place.holder === side ? place.raisedIn : 0;
      if (sight.has(place.id)) return { ...place, reports, raisedIn };
      const holder = reports[0]?.holder ?? null;
      return { ...place, reports, raisedIn, holder, sworn: place.sworn && holder !== null, besiegedIn: null };
    }),
    ledger: campaign.ledger.filter(({ unit, entry }) => entry <= (met.get(unit) ?? 0)),
    treasury: campaign.treasury.filter((payment) => payment.side === side),
  };
}
