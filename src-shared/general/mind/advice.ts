// Answers between his turns: what one unit does now, and a weighted yes or no.
import { Refused } from '../../core/refusal';
import { shoots } from '../periods';
import type { EntryOf, Order } from '../record/entries';
import { blindName, blindsOf, shareLeft, type State } from '../record/state';
import { decide } from './orders';
import { Outlook, unasked } from './outlook';
import { diceFor, Situation } from './situation';

export const PREDICAMENTS = {
  now: 'What does it do now?',
  charged: 'It is charged',
  shot: 'It is shot at',
  won: 'It has won a fight',
  stuck: 'It cannot obey',
} as const;
export type Predicament = keyof typeof PREDICAMENTS;

function reaction(it: Outlook, predicament: Exclude<Predicament, 'now'>): string {
  const { seen, style, unit, task } = it;
  const roll = seen.dice(`${unit.id} ${predicament}`).pick([0, 1, 2]);
  const isKeen = roll + { bold: 1, cunning: 0, wary: -1 }[seen.character] + 2 * shareLeft(unit) >= 3;
  const mustStay = ['post', 'seize'].includes(task.role) && task.to === unit.zone;
  const isFlimsy = ['skirmish', 'leader', 'baggage', 'flyer'].includes(style);
  switch (predicament) {
    case 'charged':
      if (isFlimsy || (style === 'missile' && !isKeen && !mustStay))
        return 'evade towards the nearest friend if the rules allow, or else stand';
      if (shoots(style)) return 'stand, and shoot at the attacker if the rules allow';
      return style === 'shock' || (isKeen && !mustStay)
        ? 'counter-charge if the rules allow, or else stand'
        : 'stand, and receive the charge';
    case 'shot':
      if (shoots(style) && (isKeen || mustStay || style === 'guns')) return 'shoot back at the first chance';
      if (mustStay) return 'stay, and make the most of any cover';
      return isKeen && !isFlimsy
        ? 'make for the shooters at the first chance'
        : 'get into the nearest cover, or else out of range';
    case 'won':
      if (mustStay || style === 'guns') return 'stay on this ground, and do not pursue';
      if (task.role === 'exit') return 'let them go, and push on towards your edge';
      return isKeen ? 'pursue as far as the rules allow' : 're-form, and face your nearest unit';
    case 'stuck':
      if (style === 'leader' || style === 'baggage') return 'move behind the nearest friend';
      if (shoots(style)) return 'shoot at the nearest target. With none, turn to face your nearest unit';
      return mustStay || !isKeen
        ? 'turn to face your nearest unit, and stand'
        : `move a full move towards your nearest unit, and ${it.charge} if in reach`;
  }
}

/** Whether the player has marked nothing since the orders about this unit, its target or its zone. */
function isUnchanged({ pieces, atOrders }: State, { unit, target }: Order): boolean {
  const zone = pieces.find(({ id }) => id === unit)?.zone;
  return pieces.every((piece, at) => {
    const was = atOrders[at];
    const matters =
      piece.id === unit || piece.id === target || (piece.id.startsWith('mine') && piece.zone === zone);
    return (
      !matters || (piece.zone === was?.zone && piece.strength === was.strength && piece.status === was.status)
    );
  });
}

/** This turn's order stands until things change about the unit, and then he gives it afresh. Nothing is stored. */
export function adviceFor(state: State, id: string, predicament: Predicament): string {
  const turns = state.turns.slice(0, -1);
  const seen = new Situation({ ...state, turns, orders: turns.at(-1)?.orders ?? [] }, state.turns.length);
  const order = state.orders.find(({ unit }) => unit === id);
  // Before the first turn, what a unit means to do would give his plan away.
  const standing = order?.words ?? 'wait for his orders';
  if (blindsOf(state).some((blind) => blind.id === id)) return `${blindName(id)}: ${standing}.`;
  const unit = seen.his.find((it) => it.id === id);
  if (!unit)
    throw new Refused('not-on-table', 'Only one of his units that is on the table can be asked about.');
  const it = new Outlook(seen, unit);
  if (predicament !== 'now') return `${unit.name}: ${reaction(it, predicament)}.`;
  const isMarked = state.since.some(({ type }) => type === 'marked');
  const stands = state.turns.length === 0 || (order && (!isMarked || isUnchanged(state, order)));
  return `${unit.name}: ${stands ? standing : unasked(decide(it)).words}.`;
}

/** The chances of a yes, in percent. */
export const LIKELIHOODS = [
  { name: 'Hardly', chance: 10 },
  { name: 'Unlikely', chance: 30 },
  { name: 'Even', chance: 50 },
  { name: 'Likely', chance: 70 },
  { name: 'Surely', chance: 90 },
] as const;

const PERCENTILE = Array.from({ length: 100 }, (_, at) => at + 1);

/** The outer fifth of each answer's range is emphatic. */
export function yesOrNo(state: State, question: string, chance: number): EntryOf<'asked'> {
  const earlier = state.since.filter(({ type }) => type === 'asked').length;
  const roll = diceFor(state.seed, state.turns.length, `question ${earlier}`).pick(PERCENTILE);
  const answer =
    roll <= chance
      ? roll <= chance / 5
        ? 'Yes, and more so'
        : 'Yes'
      : roll > 100 - (100 - chance) / 5
        ? 'No, far from it'
        : 'No';
  return { type: 'asked', question, chance, roll, answer };
}
