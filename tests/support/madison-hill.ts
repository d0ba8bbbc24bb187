import { scriptedDice } from '@shared/core/dice/dice';
import { resolveOptions } from '@shared/core/options';
import { madisonHill as rules } from '@shared/games/madison-hill';
import { movement } from '@shared/games/madison-hill/movement/movement';
import { Recorder } from '@shared/games/madison-hill/rules/evolve';
import { profileOf } from '@shared/games/madison-hill/rules/setup';

export const DEFAULTS = resolveOptions(rules.options);

function entry(side, facing) {
  return (id, profile, x, y, { hero, stats, facing: own = facing, ...rest } = {}) => ({
    side,
    entry: {
      id,
      name: id,
      profile: { ...profileOf({ profile }), ...stats },
      at: { x, y, facing: own },
      ...rest,
      ...(hero && { hero: { id: hero, name: hero, profile: hero } }),
    },
  });
}

/** A unit by the position of its centre. A `hero` is named by his troop type, which is his id too. */
export const [south, north] = [entry('south', 0), entry('north', 180)];

/** Turn 1, in the given phase, with South the winner of the roll-off. */
export function field(
  units,
  { phase = 'orders', terrain = [], options = {}, victory = [{ kind: 'break' }] } = {},
) {
  const army = (id) => ({
    side: { id, name: id, colour: '#000000', emblem: 'lion' },
    edge: id,
    zone: { x: 0, y: 0, width: 72, depth: 48 },
    units: units.filter(({ side }) => side === id).map((it) => it.entry),
  });
  const setup = { table: { width: 72, depth: 48, terrain }, armies: [army('south'), army('north')], victory };
  const waiting = phase === 'orders' || phase === 'magic' ? ['south', 'north'] : [];
  return { ...rules.start(setup, { ...DEFAULTS, ...options }), turn: 1, first: 'south', phase, waiting };
}

export const unit = (state, id) => state.units.find((it) => it.id === id);

export function changed(state, id, change) {
  return { ...state, units: state.units.map((it) => (it.id === id ? { ...it, ...change } : it)) };
}

/** Runs a rule with these faces, and fails unless it uses every one of them. */
export function run(state, faces, rule) {
  const [recorder, dice] = [new Recorder(state), scriptedDice(faces)];
  rule(recorder, dice);
  if (dice.source.used !== faces.length)
    throw new Error(`${faces.length - dice.source.used} dice were left over`);
  return recorder;
}

export function act(state, action, faces = []) {
  return run(state, faces, (recorder, dice) => {
    const decision = rules.decide(state, { side: 'south', ...action }, dice);
    if ('refusal' in decision) throw new Error(decision.refusal.code);
    recorder.record(...decision.events);
  });
}

export const step = (state, faces = []) =>
  run(state, faces, (recorder, dice) => recorder.record(...rules.step(state, dice)));

/** The movement phase, with these orders obeyed. */
export function moved(state, orders = {}) {
  const commands = Object.entries(orders).map(([id, order]) => ({
    unit: id,
    side: unit(state, id).side,
    order,
    stage: 'obeyed',
  }));
  return run({ ...state, commands }, [], movement);
}
