// All that the player can do in a battle, and the entry that each makes.
import { z } from 'zod';
import { Refused, withId } from '../../core/refusal';
import { idSchema } from '../../core/schemas';
import { columnOf, rowOf, zoneAt, zoneNamed } from '../ground';
import type { Battle, Entry, Piece } from '../record/entries';
import { allUnits, blindsOf, isOnTable, stateOf, unitsOf, withPieces, type State } from '../record/state';
import { ARMY_IDS } from '../setup';
import { yesOrNo } from './advice';
import { lift, meetBlinds, together, type Happening } from './blinds';
import { HEAD_START } from './deployment';
import { isFighter } from './situation';
import { afterDeed, takeTurn } from './turn';

const markSchema = z.object({
  type: z.literal('mark'),
  unit: idSchema,
  /** Less than 0 gives strength back. */
  lost: z.int().optional(),
  zone: z.string().max(100).optional(),
  /** It has run away, or has marched off in good order. */
  gone: z.enum(['fled', 'left']).optional(),
});

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('next') }),
  z.object({ type: z.literal('answer'), question: z.int().min(0), yes: z.boolean() }),
  markSchema,
  /** Each of the player's units that is free to goes one zone forward. */
  z.object({ type: z.literal('advance') }),
  z.object({ type: z.literal('spot'), blind: idSchema }),
  z.object({ type: z.literal('ask'), question: z.string().trim().max(300), chance: z.int().min(1).max(99) }),
  z.object({ type: z.literal('end'), winner: z.enum(ARMY_IDS).nullable() }),
]);
export type Action = z.infer<typeof actionSchema>;

function marked(state: State, change: Happening): Entry {
  return {
    type: 'marked',
    ...together([change, meetBlinds({ ...state, pieces: withPieces(state.pieces, change.pieces) })]),
  };
}

function mark(state: State, { unit: id, lost = 0, zone: named, gone }: z.infer<typeof markSchema>): Entry {
  const unit = allUnits(state).find((it) => it.id === id);
  if (!unit && !blindsOf(state).some((blind) => blind.id === id))
    throw new Refused('no-such-unit', 'That unit is not in this battle.');
  if (!unit && (lost !== 0 || gone))
    throw new Refused('is-a-blind', 'A blind takes no losses. Spot it first.');
  const piece = withId(state.pieces, id);
  const strength = piece.strength - lost;
  if (unit && strength < 0)
    throw new Refused('too-many', `${unit.name} cannot lose ${lost}, with only ${piece.strength} left.`);
  if (unit && strength > unit.fullStrength)
    throw new Refused(
      'too-many',
      `${unit.name} began with ${unit.fullStrength}, and cannot have ${strength}.`,
    );
  const zone = named === undefined ? piece.zone : zoneNamed(state.setup.ground, named);
  // One that is put back where it set out from has nearly reached the next zone.
  const isShort = state.orders.some(
    (order) => order.unit === id && order.from === zone && order.zone !== zone,
  );
  const progress =
    zone === piece.zone ? piece.progress : isShort ? state.setup.crossing - HEAD_START : HEAD_START;
  const status = gone ?? (unit && named !== undefined ? 'seen' : piece.status);
  return marked(state, { pieces: [{ ...piece, strength, zone, progress, status }], news: [] });
}

/** The player's fighting units, but for guns and those that have some of his in their zone. Leaders go with them. */
export function advancing(state: State): Piece[] {
  const his = unitsOf(state, 'enemy').filter(isOnTable);
  return unitsOf(state, 'mine')
    .filter(isOnTable)
    .filter((unit) => (isFighter(unit) ? unit.kind !== 'guns' : unit.kind === 'leader'))
    .filter(({ zone }) => rowOf(zone) < state.setup.ground.rows - 1 && !his.some((foe) => foe.zone === zone))
    .map(({ id, zone }) => ({ ...withId(state.pieces, id), zone: zoneAt(columnOf(zone), rowOf(zone) + 1) }));
}

/** An answer moves a unit only if the player has not moved it himself since the order. */
function answer(state: State, question: number, yes: boolean): Entry {
  const orders = state.orders.filter(({ fork }) => fork?.question === question);
  if (orders.length === 0)
    throw new Refused('no-such-question', `He has not asked a question ${question + 1} this turn.`);
  const pieces = orders.flatMap(({ unit, zone, fork }) => {
    const piece = withId(state.pieces, unit);
    const isAsOrdered = piece.zone === zone && piece.status === (zone === null ? 'left' : 'seen');
    return fork && isAsOrdered ? [afterDeed({ ...piece, status: 'seen' }, fork[yes ? 'yes' : 'no'])] : [];
  });
  return { type: 'answered', question, yes, pieces };
}

export function entryFor(battle: Battle, action: Action): Entry {
  const state = stateOf(battle);
  if (state.ending) throw new Refused('over', 'This battle is over. Undo its ending to go on with it.');
  switch (action.type) {
    case 'next':
      return takeTurn(state);
    case 'answer':
      return answer(state, action.question, action.yes);
    case 'mark':
      return mark(state, action);
    case 'advance': {
      const pieces = advancing(state);
      if (pieces.length === 0) throw new Refused('nobody-free', 'None of your units is free to go forward.');
      return marked(state, { pieces, news: [] });
    }
    case 'spot': {
      const blind = blindsOf(state).find(({ id }) => id === action.blind);
      if (!blind) throw new Refused('no-such-unit', 'That blind is not on the table.');
      return marked(state, lift(state, blind));
    }
    case 'ask':
      return yesOrNo(state, action.question, action.chance);
    case 'end':
      return { type: 'ended', winner: action.winner };
  }
}

/** The battle without its last entry. The report owns up to anything that was taken back once it had been seen. */
export function undone(battle: Battle): Battle {
  const last = battle.entries.at(-1);
  if (!last || last.type === 'deployed')
    throw new Refused('nothing-to-undo', 'There is nothing to take back.');
  const hasShown =
    last.type === 'ordered' || last.type === 'ended' || (last.type === 'marked' && last.news.length > 0);
  return { ...battle, entries: battle.entries.slice(0, -1), retaken: battle.retaken + Number(hasShown) };
}
