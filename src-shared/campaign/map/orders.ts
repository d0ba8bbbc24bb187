import { z } from 'zod';
import { Refused } from '../../core/refusal';
import { idSchema, nameSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import { sentenceCase } from '../../core/words';

import type { Catalog } from '../../kit/rule-sets/catalog';
import { orderSchema } from '../march-order';
import { goldOf } from '../record/books';
import { forceOf, holdingOf, requireUnfinished, sideOf, type Campaign, type Force } from '../record/campaign';
import { enlist } from '../record/enlisting';
import { LogWriter } from '../record/log-writer';
import { placeOf, powerOf, type WarMap } from '../template/map';
import { assign, forcesAt, formForce, heroesIn, membersOf, numbered, unitsIn } from './forces';
import { isSupplied, priceOf, suppliedPlaces } from './supply';

/** What a side can do before the march. All but an order take effect at once. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('order'), force: idSchema, order: orderSchema }),
  /** `members` are units and heroes. A hero who rides with one of the units goes too. */
  z.object({
    type: z.literal('split'),
    force: idSchema,
    members: z.array(idSchema),
    name: nameSchema.optional(),
  }),
  /** The whole force unless `members` are given. */
  z.object({
    type: z.literal('merge'),
    force: idSchema,
    into: idSchema,
    members: z.array(idSchema).optional(),
  }),
  z.object({ type: z.literal('rename'), force: idSchema, name: nameSchema }),
  /** `levy` is the id of one of the side's `levies`. */
  z.object({ type: z.literal('raise'), place: idSchema, levy: idSchema }),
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

/** Why a side can raise no unit at a place this turn, whatever its gold, if that is so. */
export function whyNoLevy(campaign: Campaign, map: WarMap, side: SideId, place: string): string | null {
  const { holder, raisedIn, besiegedIn } = holdingOf(campaign, place);
  const { name, recruits } = placeOf(map, place);
  if (!recruits) return `No troops can be raised at ${name}.`;
  if (holder !== side) return `${sentenceCase(name)} is not yours.`;
  if (!suppliedPlaces(campaign, map, side).has(place)) return `${sentenceCase(name)} is cut off from home.`;
  if (besiegedIn !== null) return `${sentenceCase(name)} is under siege.`;
  return raisedIn >= campaign.course.turn ? `${sentenceCase(name)} has no more men to give this turn.` : null;
}

function raise(
  catalog: Catalog,
  writer: LogWriter,
  map: WarMap,
  side: SideId,
  place: string,
  levy: string,
): void {
  const { campaign } = writer;
  const why = whyNoLevy(campaign, map, side, place);
  if (why) throw new Refused('no-levy', why, 'raising');
  const entry = powerOf(map, side).levies.find(({ id }) => id === levy);
  if (!entry) throw new Refused('not-found', `${sideOf(campaign, side).name} cannot raise "${levy}".`);
  const [price, gold] = [priceOf(catalog, map, entry), goldOf(campaign, side)];
  if (price > gold)
    throw new Refused('no-gold', `${entry.name} cost ${price} gold, and you have ${gold}.`, 'raising');

  const roomy = forcesAt(campaign, place, side).find(
    ({ id }) => unitsIn(campaign, id).length < map.mostUnits,
  );
  const force = (roomy ?? formForce(writer, side, place)).id;
  const peers = campaign.units.filter((unit) => unit.side === side);
  const name = numbered(`${entry.name} of ${placeOf(map, place).name}`, peers);
  const units = enlist(catalog, writer, [{ ...entry, name }], { side, force });
  writer.pay(side, 'recruiting', -price);
  writer.set('places', place, { raisedIn: campaign.course.turn });
  writer.note({ type: 'unitsJoined', side, units, secret: side });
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
  const force = ownForce(campaign, side, command.force);
  switch (command.type) {
    case 'rename':
      return writer.set('forces', force.id, { name: command.name });
    case 'merge':
      return merge(writer, map, force, ownForce(campaign, side, command.into), command.members);
    case 'split': {
      const { all, units } = detachment(campaign, force, command.members);
      if (units === 0 || units === unitsIn(campaign, force.id).length)
        throw new Refused('no-units', 'Each of the two forces needs at least one unit.', 'forces');
      return assign(writer, all, formForce(writer, side, force.place, command.name).id);
    }
    case 'order': {
      const { order } = command;
      const there = order.kind === 'march' && holdingOf(campaign, order.to).id === force.place;
      if (order.kind === 'recruit' && !isSupplied(campaign, map, forceOf(campaign, force.id)))
        throw new Refused('cut-off', `${force.name} is cut off from home, and cannot recruit.`, 'supply');
      return writer.set('forces', force.id, { order: there ? { kind: 'hold' } : order });
    }
  }
}

/** All of them, or if one is refused, none. */
export function giveCommands(
  catalog: Catalog,
  campaign: Campaign,
  side: SideId,
  commands: readonly Command[],
): Campaign {
  const map = warMapOf(campaign);
  requireOrdersDue(campaign);
  if (campaign.course.ready.includes(sideOf(campaign, side).id))
    throw new Refused('orders-in', `The orders of ${sideOf(campaign, side).name} are already in.`, 'turn');
  const writer = new LogWriter(campaign);
  for (const command of commands) obey(catalog, writer, map, side, command);
  return writer.close('orders');
}
