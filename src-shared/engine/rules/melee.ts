// Melees of several units, in which all strike at once.
import type { Dice } from '../../core/dice/dice';
import { total } from '../../core/totals';
import { isFighting, sidesOf, unitOf } from '../../kit/forces';
import { frontsOf, linkedTo, type Front } from '../../kit/melee';
import { LEAST_CONTACT } from '../../space/contact';
import { isTrue, roundedDown } from '../file/formula';
import type { AttackRule, MeleeRule } from '../file/game';
import { ASIDE } from '../file/values';
import { takenBy } from './attacks';
import { enemiesTouching } from './circumstances';
import { blowsIn, land } from './effects';
import type { Recorder } from './evolve';
import { marchingIn } from './marching';
import { foremostOf, isOpenTo } from './offers';
import type { Referee } from './referee';
import type { Fact } from './stance';
import type { Event, State, Task, TaskOf, Unit } from './state';

/** One for each group of units that are linked by contact. */
export function meleesIn(referee: Referee, state: State): Task[] {
  if (!referee.game.melee) return [];
  const ground = referee.groundOf(state.table);
  const left = new Set(state.units.filter(isFighting));
  const melees: Task[] = [];
  for (const first of left) {
    const linked = linkedTo(first, (unit) => enemiesTouching(state, unit, ground));
    for (const unit of linked) left.delete(unit);
    if (linked.length > 1) melees.push({ kind: 'melee', units: linked.map(({ id }) => id) });
  }
  return melees;
}

/** A blow that is about to be struck. */
interface Pairing {
  unit: string;
  target: string;
  facts?: Fact[];
}

/** How many of its front stands face each enemy. A stand fights the enemy that it touches most. */
function standsFacing(unit: Unit, files: number, fronts: readonly Front<Unit>[]): number[] {
  const width = unit.width / files;
  const counts = fronts.map(() => 0);
  for (let file = 0, left = unit.strength; file < files && left > 0; file++) {
    const touches = fronts.map(
      ({ from, to }) => Math.min(to, (file + 1) * width) - Math.max(from, file * width),
    );
    const most = Math.max(...touches);
    if (most < LEAST_CONTACT / 2) continue;
    const index = touches.indexOf(most);
    counts[index] = (counts[index] ?? 0) + 1;
    left--;
  }
  return counts;
}

/** Whom a unit strikes. One that marches takes the enemy against most of its front, and with `frontOnly` no other. */
function pairingsOf(
  referee: Referee,
  state: State,
  attack: AttackRule,
  unit: Unit,
  frontOnly: boolean,
): Pairing[] {
  if (!isFighting(unit)) return [];
  const foes = enemiesTouching(state, unit, referee.groundOf(state.table));
  const open = foes.filter((enemy) => isOpenTo(referee, state, attack, unit, enemy));
  const target = referee.game.blocks
    ? (frontsOf(state, unit).find(({ enemy }) => open.includes(enemy))?.enemy ??
      (frontOnly ? undefined : open[0]))
    : foremostOf(referee, unit, open);
  return target ? [{ unit: unit.id, target: target.id }] : [];
}

function blowsOf(referee: Referee, state: State, { attack, byStands }: MeleeRule, unit: Unit): Pairing[] {
  const marching = marchingIn(referee);
  if (!byStands || !marching) return pairingsOf(referee, state, attack, unit, false);
  const [fronts, { files }] = [frontsOf(state, unit), marching.shapeOf(unit)];
  const counts = standsFacing(unit, files, fronts);
  return fronts.flatMap(({ enemy }, at): Pairing[] => {
    const stands = counts[at] ?? 0;
    const facts: Fact[] = [
      [ASIDE, Math.min(unit.strength, files) - stands],
      ['elsewhere', total(counts.slice(0, at), (it) => it)],
    ];
    return stands > 0 && isOpenTo(referee, state, attack, unit, enemy)
      ? [{ unit: unit.id, target: enemy.id, facts }]
      : [];
  });
}

/** Rolls blows that fall at the same moment, and only then carries them out. */
function strike(
  referee: Referee,
  recorder: Recorder,
  attack: AttackRule,
  pairings: readonly Pairing[],
  dice: Dice,
  first: boolean = false,
): Task[] {
  const { state } = recorder;
  const blows = pairings.flatMap(({ unit, target, facts }) =>
    takenBy(referee, state, attack, unitOf(state, unit), unitOf(state, target), dice, {
      cause: 'melee',
      facts,
    }),
  );
  if (blows.length > 0) recorder.record({ type: 'blowsStruck', blows, ...(first && { first }) });
  return land(referee, recorder, blowsIn(state, blows));
}

type Verdict = Pick<Extract<Event, { type: 'meleeEnded' }>, 'scores' | 'beaten'>;

/** `units` are as they were `before` the round. A unit is judged by itself only while it still has an enemy. */
function verdictOn(
  referee: Referee,
  melee: MeleeRule,
  units: readonly Unit[],
  before: State,
  after: State,
): Verdict {
  const ground = referee.groundOf(before.table);
  const lossOf = ({ id, strength }: Unit): number => strength - unitOf(after, id).strength;
  const { margin: formula } = melee;
  if (formula) {
    const beaten = units.flatMap((unit) => {
      const now = unitOf(after, unit.id);
      if (!isFighting(now) || enemiesTouching(after, now, ground).length === 0) return [];
      const rolls = [lossOf(unit), total(enemiesTouching(before, unit, ground), lossOf)];
      const margin = roundedDown(formula.value({ ...referee.situationOf(after, now), rolls }));
      return margin > 0 ? [{ unit: unit.id, margin }] : [];
    });
    return { scores: [], beaten };
  }
  const scores = sidesOf(before).map((side) => {
    const sum = total(units, (unit) => {
      if (unit.side !== side) return lossOf(unit);
      return isFighting(unitOf(after, unit.id)) ? melee.score.value(referee.situationOf(before, unit)) : 0;
    });
    return { side, score: roundedDown(sum) };
  });
  const highest = Math.max(...scores.map(({ score }) => score));
  const beaten = units.flatMap(({ id, side }) => {
    const margin = highest - (scores.find((it) => it.side === side)?.score ?? 0);
    return margin > 0 ? [{ unit: id, margin }] : [];
  });
  return { scores, beaten };
}

/** One round. If it has an opening, the rest of it waits for the tests that the opening leads to. */
export function fightMelee(
  referee: Referee,
  recorder: Recorder,
  melee: MeleeRule,
  task: TaskOf<'melee'>,
  dice: Dice,
): Task[] {
  const { state } = recorder;
  const { opening, attack, first, loser } = melee;
  const { order } = referee.game;
  const units = task.units
    .map((id) => unitOf(state, id))
    .filter(
      (unit) => isFighting(unit) && enemiesTouching(state, unit, referee.groundOf(state.table)).length > 0,
    );
  if (units.length === 0) return [];
  // A charge lasts to the end of its turn, unless that turn has another round of melees.
  const spent = order.kind === 'sides' ? !order.apart : order.kind !== 'initiative';
  const ids = units.map(({ id }) => id);
  if (dice.leavesFights) {
    for (const { unit, target } of units.flatMap((it) => blowsOf(referee, state, melee, it)))
      dice.leaves({ unit, target, kind: 'melee' });
    recorder.record({ type: 'meleeEnded', units: ids, scores: [], beaten: [], spent });
    return [];
  }
  const opened =
    opening && !task.opened ? units.flatMap((unit) => pairingsOf(referee, state, opening, unit, true)) : [];
  if (opening && opened.length > 0)
    return [...strike(referee, recorder, opening, opened, dice), { ...task, opened: true }];

  const blows = units.flatMap((unit) => blowsOf(referee, state, melee, unit));
  const early = blows.filter(({ unit, target }) =>
    isTrue(first.value(referee.attackSituation(state, unitOf(state, unit), unitOf(state, target)))),
  );
  const tasks = strike(referee, recorder, attack, early, dice, true);
  // The rest strike as they now stand, but one who has struck first does not turn to a second enemy.
  const later = units.flatMap(({ id }) =>
    early.length === 0 || early.some(({ unit }) => unit === id)
      ? blows.filter((blow) => blow.unit === id && !early.includes(blow))
      : blowsOf(referee, recorder.state, melee, unitOf(recorder.state, id)),
  );
  tasks.push(...strike(referee, recorder, attack, later, dice));
  const { scores, beaten } = verdictOn(referee, melee, units, state, recorder.state);
  recorder.record({ type: 'meleeEnded', units: ids, scores, beaten, spent });
  return [
    ...tasks,
    ...(loser === null ? [] : beaten.map(({ unit }) => ({ kind: 'test', test: loser, unit }) as const)),
  ];
}
