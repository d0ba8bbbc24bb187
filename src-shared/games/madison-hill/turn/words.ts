import { findUnit } from '../../../kit/forces';
import { findPower } from '../magic/powers';
import type { Order } from '../rules/actions';
import { isRegiment } from '../rules/profiles';
import type { State, Unit } from '../rules/state';

export const ORDER_NAMES: Record<Order['kind'], string> = {
  move: 'Move',
  march: 'March',
  double: 'At the Double',
  back: 'Back Step',
  charge: 'Charge',
  form: 'Change Formation',
  hold: 'Hold',
  shoot: 'Shoot',
  join: 'Join',
  leave: 'Leave the regiment',
  challenge: 'Challenge',
};

export function nameOf(state: State, id: string): string {
  return findUnit(state, id)?.name ?? 'a unit';
}

/** A name such as "The Liche" keeps its capital only where a sentence or a clause begins. */
export function withSmallArticles(text: string): string {
  return text.replace(/(?<=[^.:;] )The /g, 'the ');
}

export function powerName({ options }: State, id: string): string {
  return findPower(options, id)?.name ?? id;
}

/** "Charge Ghouls", "Form wedge". */
export function orderInWords(state: State, order: Order): string {
  if (order.kind === 'form') return `Form ${order.formation}`;
  if (!('target' in order)) return ORDER_NAMES[order.kind];
  const verb = `${ORDER_NAMES[order.kind]}${order.kind === 'shoot' ? ' at' : ''}`;
  return withSmallArticles(`${verb} ${nameOf(state, order.target)}`);
}

/** A regiment is many and anything else is one: "Knights fall back", "Greatbaugh falls back". */
export function doing(unit: Unit, many: string, one: string = many.replace(/^\w+/, '$&s')): string {
  return `${unit.name} ${isRegiment(unit.profile) ? many : one}`;
}
