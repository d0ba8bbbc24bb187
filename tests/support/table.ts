import { scriptedDice } from '@shared/core/dice/dice';
import { resolveOptions } from '@shared/core/options';
import { plot } from '@shared/space/outlines';

export const ground = (kind, x, y, width, depth) => ({ kind, outline: plot(x, y, width, depth) });
export const unit = (state, id) => state.units.find((it) => it.id === id);
export const advance = (inches) => ({ kind: 'advance', inches });
export const pivot = (degrees) => ({ kind: 'pivot', degrees });
export const times = (count, face) => Array(count).fill(face);

export const rollsIn = (event) => event.blows?.flatMap(rollsIn) ?? event.rolls ?? event.roll ?? [];

/** The state with one unit changed. */
export const altered = (state, id, change) => ({
  ...state,
  units: state.units.map((it) => (it.id === id ? { ...it, ...change } : it)),
});

/** For setting a scene under any table rule set, on its mirror scenario's table. `usual` fills out each unit's entry. */
export function tableKit(rules, usual) {
  const DEFAULTS = resolveOptions(rules.options);
  const entry =
    (side, ahead) =>
    (id, troop, x, y, { facing = ahead, ...more } = {}) => ({
      side,
      id,
      name: id,
      troop,
      at: { x, y, facing },
      ...usual,
      ...more,
    });

  function start(units, { terrain = [], options = {}, victory = [] } = {}) {
    const { setup } = rules.scenarios.find(({ id }) => id.endsWith('-mirror'));
    const armies = setup.armies.map((army) => ({
      ...army,
      units: units.filter(({ side }) => side === army.side.id),
    }));
    return rules.start({ table: { ...setup.table, terrain }, armies, victory }, { ...DEFAULTS, ...options });
  }

  /** South's unless it says otherwise. A refusal is thrown as its code. */
  function act(state, action, faces = []) {
    const decision = rules.decide(state, { side: 'south', ...action }, scriptedDice(faces));
    if ('refusal' in decision) throw new Error(decision.refusal.code);
    return decision.events.reduce(rules.evolve, state);
  }

  /** North's answer to a written game's question, and the step that carries it out. */
  function answer(state, id, name, faces = []) {
    const answered = act(state, { type: 'answer', side: 'north', unit: id, name });
    return rules.step(answered, scriptedDice(faces)).reduce(rules.evolve, answered);
  }

  /** Takes automatic steps with these dice, up to the next choice or the end of the turn. */
  function run(from, faces) {
    const dice = scriptedDice(faces);
    const events = [];
    let state = from;
    while (rules.pending(state).kind === 'step') {
      const next = rules.step(state, dice);
      if (next.some(({ type }) => type === 'turnBegan')) break;
      events.push(...next);
      state = next.reduce(rules.evolve, state);
    }
    return { state, events, rolls: events.flatMap(rollsIn) };
  }

  return {
    DEFAULTS,
    start,
    act,
    answer,
    run,
    /** A unit of the south army facing up the table, or of the north army facing down it. */
    south: entry('south', 0),
    north: entry('north', 180),
    move: (state, id, ...steps) => act(state, { type: 'move', orders: [{ unit: id, steps }] }),
  };
}
