import { HUMAN } from '../core/match/record';
import type { SideId } from '../core/side';
import type { Campaign } from './campaign';
import { sightOf } from './map/sight';

/** The side whose eyes the screen has: the first person whose orders are not in. Null for an onlooker. */
export function viewerOf({ template, sides, course }: Campaign): SideId | null {
  const people = template.shape === 'open' ? [] : sides.filter(({ commander }) => commander === HUMAN);
  return (people.find(({ id }) => !course.ready.includes(id)) ?? people[0])?.id ?? null;
}

export function isFogbound({ course }: Campaign): boolean {
  return course.fog && !course.ending;
}

/**
 * The campaign as a side knows it, without the seed or the changes behind the log. Under fog it lacks the enemy's gold
 * and orders, his forces out of sight, and his units that have neither fought nor are in sight.
 */
export function viewFor(campaign: Campaign, side: SideId | null): Campaign {
  const { template, course } = campaign;
  const open: Campaign = {
    ...campaign,
    course: { ...course, seed: '' },
    battles: campaign.battles.map((battle) => ({ ...battle, seed: '' })),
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
  return {
    ...open,
    forces,
    units: campaign.units.filter(({ id }) => met.has(id)).map(placed),
    heroes: campaign.heroes.map(placed),
    places: campaign.places.map((place) => {
      const reports = place.reports.filter((report) => report.side === side);
      const raisedIn = place.holder === side ? place.raisedIn : 0;
      if (sight.has(place.id)) return { ...place, reports, raisedIn };
      const holder = reports[0]?.holder ?? null;
      return { ...place, reports, raisedIn, holder, sworn: place.sworn && holder !== null };
    }),
    log: open.log.map((entry) => ({
      ...entry,
      facts: entry.facts.filter(({ secret }) => (secret ?? side) === side),
    })),
    ledger: campaign.ledger.filter(({ unit, entry }) => entry <= (met.get(unit) ?? 0)),
    treasury: campaign.treasury.filter((payment) => payment.side === side),
  };
}
