import { scriptedDice } from '@shared/core/dice/dice';
import { firefight } from '@shared/games/firefight';
import { UNACTIVATED } from '@shared/games/firefight/rules/state';
import { TROOPS } from '@shared/games/firefight/rules/troops';
import { tableKit } from './table';

const kit = tableKit(firefight, { quality: 'regular' });
export const { act, run } = kit;

/** A rifleman of Skill 5, as the sheet's checks have. `is` changes the man once he is on the table. */
const soldier =
  (place) =>
  (id, x, y, { troop, ...more } = {}) =>
    place(id, { ...TROOPS.troopOf({ troop: 'rifleman' }), skill: 5, ...troop }, x, y, more);
export const [south, north] = [soldier(kit.south), soldier(kit.north)];

/** These men in the action phase of turn 1. South's first is to act, and everyone has been spotted unless he `is` not. */
export function table(men, scene) {
  const state = kit.start(men, scene);
  const units = state.units.map((man, at) => {
    const { die = at === 0 ? 5 : null, ...is } = men.find(({ id }) => id === man.id).is ?? {};
    return { ...man, spotted: true, turn: { ...UNACTIVATED, die }, ...is };
  });
  return { ...state, units, turn: 1, phase: 'action', first: 'south', waiting: [] };
}

/** One who takes no reaction and never dives, so that a test has only the dice that it is about. */
export const PASSIVE = { answers: { fire: false, dive: 'never' } };

/** Gives orders, and carries them out with these dice. It throws if they are not enough. */
export function ordered(from, orders, faces = []) {
  const dice = scriptedDice(faces);
  const events = [];
  let state = act(from, { type: 'act', orders: [orders].flat().map((order) => ({ unit: 'a', ...order })) });
  while (state.tasks.length > 0) {
    const next = firefight.step(state, dice);
    events.push(...next);
    state = next.reduce(firefight.evolve, state);
  }
  const of = (type) => events.filter((event) => event.type === type);
  return { state, events, of, shots: of('shotFired') };
}
