import { scriptedDice } from '@shared/core/dice/dice';
import { resolveOptions } from '@shared/core/options';
import { plot } from '@shared/field/outlines';
import { ancients } from '@shared/rules/ancients';

export const DEFAULTS = resolveOptions(ancients.options);

/** A unit of the south army facing up the table, or of the north army facing down it. */
export const south = (id, troop, x, y, more = {}) => entry('south', id, troop, x, y, 0, more);
export const north = (id, troop, x, y, more = {}) => entry('north', id, troop, x, y, 180, more);

function entry(side, id, troop, x, y, ahead, { facing = ahead, ...more }) {
  return { side, id, name: id, troop, quality: 'regular', at: { x, y, facing }, ...more };
}

export const ground = (kind, x, y, width, depth) => ({ kind, outline: plot(x, y, width, depth) });

/** These units on a table, in turn 1, with south to move first unless another phase is given. */
export function table(units, { terrain = [], options = {}, victory = [], phase = 'movement' } = {}) {
  const { setup } = ancients.scenarios.find(({ id }) => id === 'ancients-mirror');
  const armies = setup.armies.map((army) => ({
    ...army,
    units: units.filter(({ side }) => side === army.side.id),
  }));
  const state = ancients.start(
    { table: { ...setup.table, terrain }, armies, victory },
    { ...DEFAULTS, ...options },
  );
  const waiting = { movement: ['south', 'north'], initiative: ['south'] }[phase] ?? [];
  return { ...state, turn: 1, phase, first: 'south', waiting };
}

export const unit = (state, id) => state.units.find((it) => it.id === id);

export function act(state, action, faces = []) {
  const decision = ancients.decide(state, { side: 'south', ...action }, scriptedDice(faces));
  if ('refusal' in decision) throw new Error(decision.refusal.code);
  return decision.events.reduce(ancients.evolve, state);
}

export const advance = (inches) => ({ kind: 'advance', inches });
export const pivot = (degrees) => ({ kind: 'pivot', degrees });
export const move = (state, id, ...steps) => act(state, { type: 'move', orders: [{ unit: id, steps }] });

/** Takes automatic steps with these dice, up to the next choice or the end of the turn. */
export function run(from, faces) {
  const dice = scriptedDice(faces);
  const events = [];
  let state = from;
  while (ancients.pending(state).kind === 'step') {
    const next = ancients.step(state, dice);
    if (next[0].type === 'turnBegan') break;
    events.push(...next);
    state = next.reduce(ancients.evolve, state);
  }
  return { state, events, rolls: events.flatMap((event) => event.rolls ?? event.roll ?? []) };
}

export const fight = (state, faces) => run({ ...state, phase: 'melee', first: 'south', waiting: [] }, faces);
