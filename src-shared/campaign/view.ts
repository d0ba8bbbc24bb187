import { HUMAN } from '../core/match/record';
import type { SideId } from '../core/side';
import type { Battle } from './battle/battle';
import type { Campaign } from './campaign';
import { sightOf } from './map/sight';

/** The side whose eyes the screen has: the first person whose orders are not in. Null for an onlooker. */
export function viewerOf({ template, sides, course }: Campaign): SideId | null {
  const people = template.shape === 'open' ? [] : sides.filter(({ commander }) => commander === HUMAN);
  return (people.find(({ id }) => !course.ready.includes(id)) ?? people[0])?.id ?? null;
}

/** Most of a closed battle's bulk is its dice and a second list of its losses, and no screen reads those. */
function abridged(battle: Battle): Battle {
  const { result, aftermath } = battle;
  if (!result || !aftermath) return { ...battle, seed: '' };
  return {
    ...battle,
    seed: '',
    result: { ...result, outcome: { ...result.outcome, casualties: [] } },
    aftermath: { ...aftermath, units: aftermath.units.map((fate) => ({ ...fate, roll: null })) },
  };
}

export function isFogbound({ course }: Campaign): boolean {
  return course.fog && !course.ending;
}

/** Two people have the one screen, and each has something to hide. */
export function isScreenShared(campaign: Campaign): boolean {
  return isFogbound(campaign) && campaign.sides.every(({ commander }) => commander === HUMAN);
}

/**
 * The campaign as a side knows it, without the seed or the changes behind the log. Under fog it lacks the enemy's gold
 * and orders, his forces out of sight, and his units and new heroes that have neither fought nor are in sight.
 */
export function viewFor(campaign: Campaign, side: SideId | null): Campaign {
  const { template, course } = campaign;
  const open: Campaign = {
    ...campaign,
    course: { ...course, seed: '' },
    battles: campaign.battles.map(abridged),
    duels: campaign.duels.map((duel) => ({ ...duel, seed: '' })),
    log: campaign.log.map((entry) => ({ ...entry, changes: [] })),
  };
  if (side === null || template.shape !== 'map' || !isFogbound(campaign)) return open;

  const sight = sightOf(campaign, template, side);
  const forces = campaign.forces
    .filter(({ place }) => sight.has(place))
    .map((force) => (force.side === side ? force : { ...force, order: { kind: 'hold' } as const }));
  const inSight = (member: { side: SideId; force: string | null }): boolean =>
    member.side === side || forces.some(({ id }) => id === member.force);
  /** For each unit that has fought, the entry up to which its strength is known. */
  const met = new Map(
    campaign.log.flatMap(({ kind, battle, number }) =>
      kind === 'aftermath' && battle
        ? (campaign.battles[battle - 1]?.camps ?? []).flatMap(({ units }) =>
            units.map((id) => [id, number] as const),
          )
        : [],
    ),
  );
  for (const unit of campaign.units.filter(inSight)) met.set(unit.id, Infinity);
  const placed = <Member extends { side: SideId; force: string | null }>(member: Member): Member =>
    inSight(member) ? member : { ...member, force: null };
  const log = open.log.map((entry) => ({
    ...entry,
    facts: entry.facts.filter(({ secret }) => (secret ?? side) === side),
  }));
  // The heroes that the war began with are known by repute, and so is any that the side's own chronicle names.
  const famous = new Set([
    ...(campaign.log[0]?.changes.map(({ id }) => id) ?? []),
    ...campaign.battles.flatMap(({ camps }) =>
      camps.flatMap(({ heroes, resting }) => [...heroes, ...resting]),
    ),
    ...campaign.duels.flatMap(({ heroes }) => heroes),
    ...log.flatMap(({ facts }) => facts.flatMap((fact) => Object.values(fact).flat())),
  ]);
  return {
    ...open,
    log,
    forces,
    units: campaign.units.filter(({ id }) => met.has(id)).map(placed),
    heroes: campaign.heroes.filter((hero) => inSight(hero) || famous.has(hero.id)).map(placed),
    places: campaign.places.map((place) => {
      const reports = place.reports.filter((report) => report.side === side);
      const raisedIn = place.holder === side ? place.raisedIn : 0;
      if (sight.has(place.id)) return { ...place, reports, raisedIn };
      const holder = reports[0]?.holder ?? null;
      return { ...place, reports, raisedIn, holder, sworn: place.sworn && holder !== null };
    }),
    ledger: campaign.ledger.filter(({ unit, entry }) => entry <= (met.get(unit) ?? 0)),
    treasury: campaign.treasury.filter((payment) => payment.side === side),
  };
}
