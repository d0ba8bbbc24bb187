import { seededDice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import { present } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { holdingOf, sideOf, type Campaign, type Force } from '../record/campaign';
import type { LogWriter } from '../record/log-writer';
import { tollOf } from '../record/shares';
import type { WarMap } from '../template/map';
import { isCrossing, neighboursOf } from '../template/roads';
import { takeToll, TOLLS } from './attrition';
import { contestedPlaces, disbandEmpty, foesAt, forcesAt, unitsIn } from './forces';
import { areAtWar, areFriends } from './relations';
import { fallBack, refugeOf, surrender } from './retreat';
import { seenAt } from './sight';

/** A force that is sent for comes on this or more. */
export const HELP_COMES = 3;

type Camp = [SideId, ...SideId[]];

/**
 * The two camps at a place where enemies have met, the attacker's first. The side that was there first defends, or
 * else the one that holds the place. Others join a camp if they are at war with the other, and with nobody in it.
 */
export function campsAt(campaign: Campaign, place: string): [Camp, Camp] {
  const { course } = campaign;
  const engaged = forcesAt(campaign, place).filter(({ side }) => foesAt(campaign, place, side).length > 0);
  const sides = campaign.sides.map(({ id }) => id).filter((id) => engaged.some(({ side }) => side === id));
  const { holder } = holdingOf(campaign, place);
  const defender = present(
    engaged.find(({ from }) => from === null)?.side ??
      sides.find((side) => side === holder) ??
      sides[(course.turn + 1) % sides.length],
    'defender',
  );
  const size = (side: SideId): number =>
    total(forcesAt(campaign, place, side), ({ id }) => unitsIn(campaign, id).length);
  const foes = sides.filter((side) => areAtWar(course, side, defender));
  const camps: [Camp, Camp] = [[present(best(foes, size), 'attacker')], [defender]];
  for (const side of sides.filter((it) => !camps.flat().includes(it)))
    camps
      .find(
        (camp, index) =>
          areAtWar(course, side, camps[1 - index]?.[0] ?? null) &&
          !camp.some((other) => areAtWar(course, side, other)),
      )
      ?.push(side);
  return camps;
}

/** The forces that could come: a side's own and its computer allies', one road away, that have neither marched nor met anybody. */
export function helpFor(campaign: Campaign, map: WarMap, place: string, side: SideId): Force[] {
  const { course } = campaign;
  if (course.helpSought?.some((sent) => sent.side === side && sent.place === place)) return [];
  const [busy, foes] = [contestedPlaces(campaign), foesAt(campaign, place, side)];
  const willing = (other: SideId): boolean =>
    other === side ||
    (areFriends(course, side, other) &&
      sideOf(campaign, other).commander !== HUMAN &&
      foes.some((foe) => areAtWar(course, other, foe.side)));
  return neighboursOf(map, place)
    .filter((next) => !busy.includes(next) && !isCrossing(map, place, next))
    .flatMap((next) => forcesAt(campaign, next))
    .filter((force) => force.from === null && willing(force.side));
}

export function sendForHelp(writer: LogWriter, map: WarMap, place: string, side: SideId): void {
  const { campaign } = writer;
  const { seed, turn, helpSought = [] } = campaign.course;
  const secrecy = seenAt(campaign, map, place, side);
  for (const force of helpFor(campaign, map, place, side)) {
    const test = { name: 'campaign.help', side, roller: force.id, needs: HELP_COMES };
    const came = seededDice(`${seed}/help/${turn}/${place}/${force.id}`).roll(test).passed === true;
    if (came) writer.set('forces', force.id, { place, from: force.place, order: { kind: 'hold' } });
    writer.note({ type: 'helpSent', force: force.name, place, came, ...(came ? secrecy : { secret: side }) });
  }
  writer.steer({ helpSought: [...helpSought, { side, place }] });
}

export interface Withdrawal {
  to: string[];
  /** The strength that its rearguards would lose. */
  cost: number;
}

/** Null unless each of a side's forces there has somewhere to go. */
export function withdrawalOf(
  campaign: Campaign,
  map: WarMap,
  place: string,
  side: SideId,
): Withdrawal | null {
  const forces = forcesAt(campaign, place, side);
  const refuges = forces.flatMap((force) => refugeOf(campaign, map, force) ?? []);
  if (forces.length === 0 || refuges.length < forces.length) return null;
  const losses = forces.flatMap((force) => [
    ...tollOf(campaign, unitsIn(campaign, force.id), TOLLS.rearguard).values(),
  ]);
  return { to: [...new Set(refuges)], cost: total(losses, (lost) => lost) };
}

/** A side gives up the place without a battle. Each force loses its rearguard, or with nowhere to go, surrenders. */
export function withdraw(writer: LogWriter, map: WarMap, place: string, side: SideId): void {
  const captor = present(foesAt(writer.campaign, place, side)[0], 'enemy').side;
  for (const force of forcesAt(writer.campaign, place, side)) {
    const refuge = refugeOf(writer.campaign, map, force);
    if (refuge)
      fallBack(writer, map, force, refuge, { fought: false, lost: takeToll(writer, force, 'rearguard') });
    else surrender(writer, map, force, captor);
  }
  disbandEmpty(writer);
}
