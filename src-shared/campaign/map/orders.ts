import { z } from 'zod';
import { Refused } from '../../core/refusal';
import { idSchema, nameSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import { sentenceCase } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { orderSchema, type ForceOrder } from '../march-order';
import { goldOf } from '../record/books';
import { holdingOf, requireUnfinished, sideOf, type Campaign, type Force } from '../record/campaign';
import { LogWriter } from '../record/log-writer';
import { placeOf, type WarMap } from '../template/map';
import { moneyOf } from '../template/periods';
import { neighboursOf } from '../template/roads';
import { assign, dismiss, formForce, heroesIn, membersOf, unitsIn } from './forces';
import { raise } from './raising';
import { hasFallen } from './relations';
import { routeFor } from './routes';
import { sightOf, takeReports } from './sight';
import { isSupplied } from './supply';

/** What a side can do before the march. All but an order take effect at once. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('order'), force: idSchema, order: orderSchema }),
  /** `members` are units and heroes. A hero who rides with one of the units goes too. */
  z.object({
    type: z.literal('split'),
    force: idSchema,
    members: z.array(idSchema),
    name: nameSchema.optional(),
    /** For the new force. */
    order: orderSchema.optional(),
  }),
  /** The whole force unless `members` are given. */
  z.object({
    type: z.literal('merge'),
    force: idSchema,
    into: idSchema,
    members: z.array(idSchema).optional(),
  }),
  /** Sends units home, to save their pay. */
  z.object({ type: z.literal('dismiss'), force: idSchema, members: z.array(idSchema).min(1) }),
  z.object({ type: z.literal('rename'), force: idSchema, name: nameSchema }),
  /** `levy` is the id of one of the side's `levies`. */
  z.object({ type: z.literal('raise'), place: idSchema, levy: idSchema }),
  z.object({ type: z.literal('scout'), place: idSchema }),
]);
export type Command = z.infer<typeof commandSchema>;

export function warMapOf({ template, name }: Campaign): WarMap {
  if (template.shape === 'map') return template;
  throw new Refused('no-map', `${name} is not fought on a map.`);
}

export function requireOrdersDue(campaign: Campaign): void {
  requireUnfinished(campaign);
  if (campaign.course.marched)
    throw new Refused(
      'battles-first',
      'This turn’s battles have to be fought before new orders are given.',
      'turn',
    );
}

/** What scouts cost, and how many roads they go beyond what their side can see. */
export const SCOUTS = { price: 1, reach: 2 };

/** The places out of sight to which a side could send scouts. */
export function scoutable(campaign: Campaign, map: WarMap, side: SideId): string[] {
  const seen = sightOf(campaign, map, side);
  const reached = sightOf({ ...campaign, course: { ...campaign.course, scouted: [] } }, map, side);
  for (let step = 0; step < SCOUTS.reach; step++)
    for (const next of [...reached].flatMap((place) => neighboursOf(map, place))) reached.add(next);
  return [...reached].filter((place) => !seen.has(place));
}

function scout(writer: LogWriter, map: WarMap, side: SideId, place: string): void {
  const { campaign } = writer;
  if (!scoutable(campaign, map, side).includes(holdingOf(campaign, place).id))
    throw new Refused(
      'no-scouts',
      `${sentenceCase(placeOf(map, place).name)} is in sight already, or too far for scouts.`,
      'scouts',
    );
  if (goldOf(campaign, side) < SCOUTS.price)
    throw new Refused('no-gold', `Scouts cost ${SCOUTS.price} ${moneyOf(map)}, and you have none.`, 'scouts');
  writer.pay(side, 'scouting', -SCOUTS.price);
  writer.steer({ scouted: [...(campaign.course.scouted ?? []), { side, place }] });
  takeReports(writer, map);
}

function giveOrder(writer: LogWriter, map: WarMap, force: Force, order: ForceOrder): void {
  const { campaign } = writer;
  const there = order.kind === 'march' && holdingOf(campaign, order.to).id === force.place;
  if (order.kind === 'march' && !there && routeFor(campaign, map, force, order.to).length === 0)
    throw new Refused(
      'no-way',
      `The way to ${placeOf(map, order.to).name} lies through a nation at peace. Ask for passage, or declare war.`,
      'diplomacy',
    );
  if (order.kind === 'recruit' && !isSupplied(campaign, map, force))
    throw new Refused('cut-off', `${force.name} is cut off from home, and cannot recruit.`, 'supply');
  writer.set('forces', force.id, { order: there ? { kind: 'hold' } : order });
}

function ownForce(campaign: Campaign, side: SideId, id: string): Force {
  const force = campaign.forces.find((known) => known.id === id && known.side === side);
  if (force) return force;
  throw new Refused('not-yours', `${sideOf(campaign, side).name} have no force "${id}".`);
}

/** Those named, and the heroes who ride with them. */
function detachment(
  campaign: Campaign,
  force: Force,
  members: readonly string[],
): { all: string[]; units: number } {
  const [units, heroes] = [unitsIn(campaign, force.id), heroesIn(campaign, force.id)];
  const stranger = members.find((id) => ![...units, ...heroes].some((member) => member.id === id));
  if (stranger) throw new Refused('not-there', `${force.name} has no unit or hero "${stranger}".`);
  const riders = heroes.filter(({ unit }) => unit !== null && members.includes(unit)).map(({ id }) => id);
  return { all: [...members, ...riders], units: units.filter(({ id }) => members.includes(id)).length };
}

function merge(writer: LogWriter, map: WarMap, force: Force, into: Force, members?: readonly string[]): void {
  const { campaign } = writer;
  if (into.id === force.id || into.place !== force.place)
    throw new Refused('apart', 'Only two forces in the same place can be joined.', 'forces');
  const whole = unitsIn(campaign, force.id).length;
  const { all, units } = members ? detachment(campaign, force, members) : { all: [], units: whole };
  if (units > 0 && units + unitsIn(campaign, into.id).length > map.mostUnits)
    throw new Refused('too-many', `A force can have at most ${map.mostUnits} units.`, 'forces');
  assign(writer, units === whole ? membersOf(campaign, force.id) : all, into.id);
  if (units === whole) writer.remove('forces', force.id);
}

function obey(catalog: Catalog, writer: LogWriter, map: WarMap, side: SideId, command: Command): void {
  const { campaign } = writer;
  if (command.type === 'raise') return raise(catalog, writer, map, side, command.place, command.levy);
  if (command.type === 'scout') return scout(writer, map, side, command.place);
  const force = ownForce(campaign, side, command.force);
  switch (command.type) {
    case 'rename':
      return writer.set('forces', force.id, { name: command.name });
    case 'dismiss': {
      const { all } = detachment(campaign, force, command.members);
      const leaving = unitsIn(campaign, force.id).filter(({ id }) => all.includes(id));
      if (leaving.length === 0 || leaving.length === unitsIn(campaign, force.id).length)
        throw new Refused(
          'no-units',
          'Choose units to send home, and leave the force at least one.',
          'upkeep',
        );
      return dismiss(writer, side, leaving, 'dismissed');
    }
    case 'merge':
      return merge(writer, map, force, ownForce(campaign, side, command.into), command.members);
    case 'split': {
      const { all, units } = detachment(campaign, force, command.members);
      if (units === 0 || units === unitsIn(campaign, force.id).length)
        throw new Refused('no-units', 'Each of the two forces needs at least one unit.', 'forces');
      const detached = formForce(writer, side, force.place, command.name);
      assign(writer, all, detached.id);
      return command.order && giveOrder(writer, map, detached, command.order);
    }
    case 'order':
      return giveOrder(writer, map, force, command.order);
  }
}

/** Refuses a side that cannot give orders now. */
export function requireGivingOrders(campaign: Campaign, side: SideId): void {
  requireOrdersDue(campaign);
  const { name } = sideOf(campaign, side);
  if (hasFallen(campaign.course, side)) throw new Refused('fallen', `${name} is out of the war.`, 'victory');
  if (campaign.course.ready.includes(side))
    throw new Refused('orders-in', `The orders of ${name} are already in.`, 'turn');
}

/** All of them, or if one is refused, none. */
export function giveCommands(
  catalog: Catalog,
  campaign: Campaign,
  side: SideId,
  commands: readonly Command[],
): Campaign {
  const map = warMapOf(campaign);
  requireGivingOrders(campaign, side);
  const writer = new LogWriter(campaign);
  for (const command of commands) obey(catalog, writer, map, side, command);
  return writer.close('orders');
}
