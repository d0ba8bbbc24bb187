import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import type { CampaignBattle } from '../record/battle-record';
import type { Campaign, Hero, Holding } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import type { WarMap } from '../template/map';
import { contestedPlaces } from './forces';
import { sightOf } from './sight';

/** The sides that people command, or under fog the one that a person last did before he gave it to the computer. */
function peopleIn(campaign: Campaign): SideId[] {
  const { template, sides, course } = campaign;
  const people = template.shape === 'open' ? [] : sides.filter(({ commander }) => commander === HUMAN);
  return people.length === 0 && course.watcher && isFogbound(campaign)
    ? [course.watcher]
    : people.map(({ id }) => id);
}

/** The side whose secrets may be shown with no curtain before them, as on paper. Null where two people have secrets. */
export function soleViewerOf(campaign: Campaign): SideId | null {
  return isScreenShared(campaign) ? null : (peopleIn(campaign)[0] ?? null);
}

/** The side whose eyes the screen has: the first person whose orders are not in. Null for an onlooker, and while two settle a battle. */
export function viewerOf(campaign: Campaign): SideId | null {
  const { ready, marched } = campaign.course;
  return marched
    ? soleViewerOf(campaign)
    : (peopleIn(campaign).find((id) => !ready.includes(id)) ?? soleViewerOf(campaign));
}

/** Notes that a person has seen the war as this side, so that its fog stays down whoever commands it afterwards. */
export function watchedBy(campaign: Campaign, side: SideId | null): Campaign {
  if (side === null || campaign.template.shape !== 'map' || campaign.course.watcher === side) return campaign;
  const writer = new LogWriter(campaign);
  writer.steer({ watcher: side });
  return writer.close('clerical');
}

/** Most of a closed battle's bulk is its dice and a second list of its losses, and no screen reads those. */
function abridged(battle: CampaignBattle): CampaignBattle {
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

/** Whether fog hides a side's gold, supply and whereabouts from the viewer. */
export function isVeiled(campaign: Campaign, viewer: SideId | null, side: SideId): boolean {
  return viewer === null ? isScreenShared(campaign) : isFogbound(campaign) && side !== viewer;
}

/** The places that a viewer sees. Two people together see only where they have met, and an onlooker sees all. */
export function placesSeenBy(campaign: Campaign, map: WarMap, viewer: SideId | null): Set<string> {
  if (viewer !== null) return sightOf(campaign, map, viewer);
  return new Set(isScreenShared(campaign) ? contestedPlaces(campaign) : map.places.map(({ id }) => id));
}

/** Who a side last saw holding a place. What two people both know of it is what the one who does not hold it does. */
function lastReport({ reports, holder }: Holding, side: SideId | null): Holding['reports'] {
  return reports
    .filter((report) => (side === null ? report.side !== holder : report.side === side))
    .slice(0, 1);
}

/** An enemy hero who has not been seen since a secret event gave him something. */
function asReputed(campaign: Campaign, map: WarMap, hero: Hero): Hero {
  const lastMet = campaign.log.findLastIndex(
    ({ kind, battle }) =>
      kind === 'aftermath' &&
      campaign.battles[(battle ?? 0) - 1]?.camps.some(({ heroes }) => heroes.includes(hero.id)),
  );
  const gifts = campaign.log
    .slice(lastMet + 1)
    .flatMap(({ facts }) => facts)
    .flatMap((fact) =>
      fact.type === 'eventBefell' && fact.hero === hero.id ? (map.events[fact.event]?.effect ?? []) : [],
    )
    .flatMap((effect) => (effect.kind === 'mark' ? [effect.mark.name] : []));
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
    log: campaign.log.map((entry) => ({ ...entry, changes: [] })),
  };
  if (template.shape !== 'map' || !isFogbound(campaign) || (side === null && !isScreenShared(campaign)))
    return open;

  const sight = placesSeenBy(campaign, template, side);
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
  const haunted = campaign.heroes.find(({ id }) => id === course.haunting?.hero);
  return {
    ...open,
    course: { ...open.course, haunting: haunted?.side === side ? course.haunting : null },
    log,
    forces,
    units: campaign.units.filter(({ id }) => met.has(id)).map(placed),
    heroes: campaign.heroes
      .filter((hero) => inSight(hero) || famous.has(hero.id))
      .map((hero) => (inSight(hero) ? hero : asReputed(campaign, template, hero))),
    places: campaign.places.map((place) => {
      const reports = lastReport(place, side);
      const raisedIn = place.holder === side ? place.raisedIn : 0;
      if (sight.has(place.id)) return { ...place, reports, raisedIn };
      const holder = reports[0]?.holder ?? null;
      return { ...place, reports, raisedIn, holder, sworn: place.sworn && holder !== null, besiegedIn: null };
    }),
    ledger: campaign.ledger.filter(({ unit, entry }) => entry <= (met.get(unit) ?? 0)),
    treasury: campaign.treasury.filter((payment) => payment.side === side),
  };
}
