import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { resolveOptions } from '@shared/core/options';
import { raygun } from '@shared/games/raygun';
import { bought } from '@shared/games/raygun/lists';
import { usualQuality } from '@shared/games/raygun/rules/troops';
import { unitOf } from '@shared/kit/forces';

export { unitOf as unit };

/** An entry. `profile` changes its troop type, and `state` what it is like once on the table. */
export function troops(type, { profile = {}, state = {}, ...entry } = {}) {
  const troop = bought(type, profile);
  return { troop, quality: usualQuality(troop), ...entry, state };
}

/** South's unit `a` faces north's unit `b` across a gap, in south's turn and at the start of a phase. */
export function facing(a, b, gap, { phase = 'movement', terrain = [], options = {}, ...more } = {}) {
  const army = (id, edge, y, { state, ...entry }, unit) => ({
    side: { id, name: id, colour: '#1f5fd0', emblem: 'lion' },
    edge,
    zone: { x: 0, y, width: 60, depth: 12 },
    units: [{ id: unit, name: unit.toUpperCase(), ...entry }],
  });
  const start = raygun.start(
    {
      table: { width: 60, depth: 60, terrain },
      armies: [army('south', 'south', 48, a, 'a'), army('north', 'north', 0, b, 'b')],
      victory: [{ kind: 'break' }],
    },
    resolveOptions(raygun.options, options),
  );
  const [ours, theirs] = start.units;
  const units = [
    { ...ours, x: 30, y: 10 + theirs.depth / 2 + gap + ours.depth / 2, ...a.state },
    { ...theirs, x: 30, y: 10, ...b.state },
  ];
  const turn = { turn: 1, first: 'south', playing: 'south', points: 3 };
  return { ...start, ...turn, phase, waiting: ['south'], units, ...more };
}

export const refusalOf = (state, action) =>
  raygun.decide(state, { side: 'south', ...action }, scriptedDice([])).refusal?.code;

export function given(state, action) {
  const { events, refusal } = raygun.decide(state, { side: 'south', ...action }, scriptedDice([]));
  if (refusal) throw new Error(refusal.message);
  return events.reduce(raygun.evolve, state);
}

/** Plays on, with every choice passed over, until `done`. The dice show `faces`, or else fall as they will. */
export function playUntil(from, done, faces) {
  const dice = faces ? scriptedDice(faces) : seededDice('raygun');
  const events = [];
  let state = from;
  while (!done(state) && !state.verdict) {
    const [side] = raygun.pending(state).sides ?? [];
    const made = side ? [{ type: 'sideFinished', side }] : raygun.step(state, dice);
    events.push(...made);
    state = made.reduce(raygun.evolve, state);
  }
  return { state, events, attacks: events.filter(({ type }) => type === 'attackMade') };
}

/** From the end of movement, through Shooting and Assault Fire. */
export const fired = (state, faces) => playUntil(state, ({ phase }) => phase === 'charges', faces);

export const fought = (state, faces) =>
  playUntil(
    { ...state, phase: 'charges' },
    ({ phase, tasks }) => phase === 'melee' && tasks.length === 0,
    faces,
  );

export const times = (count, face) => Array(count).fill(face);
