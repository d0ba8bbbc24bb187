// Resolving an action or a test on the table, and carrying out what it comes to.
import type { Dice } from '../../core/dice/dice';
import { best } from '../../core/totals';
import { weaken } from '../../kit/bodies/body';
import { standingsOf } from '../../kit/bodies/outcome';
import { campOf, enemiesOf, isFighting, unitOf } from '../../kit/forces';
import { verdictOf } from '../../kit/victory';
import { distance, towards, type Point } from '../../space/pose';
import { facingFrom } from '../../space/terrain';
import type { Procedure } from '../file/game';
import type { Recorder } from './evolve';
import { situation, type Referee } from './referee';
import { resolve, type Parties, type Party, type Resolution } from './resolve';
import type { Stance } from './stance';
import type { Cause, Effect, State, Task, Told, Unit } from './state';

export function partyOf({ id, side }: Unit, { tags }: Stance): Party {
  return { id, side, tags };
}

/** The rolls and results of an action, an attempt or a test, as the battle stands. A move's attempt has its `length`. */
export function resolveIn(
  referee: Referee,
  state: State,
  procedure: Procedure,
  unit: Unit,
  target: Unit | null,
  { cause, length }: { cause?: Cause; length?: number } = {},
): (dice: Dice) => Resolution {
  const [own, other] = referee.stancesFor(state, unit, target, cause);
  const now = target
    ? situation(
        own,
        other,
        referee.groundOf(state.table).distance(unit, target),
        referee.arcOf(target, unit),
        state.turn,
      )
    : length === undefined
      ? referee.situationOf(state, unit, own)
      : situation(own, null, length, 0, state.turn);
  const parties: Parties =
    target && other
      ? { unit: partyOf(unit, own), target: partyOf(target, other) }
      : { unit: partyOf(unit, own) };
  return (dice) => resolve(procedure, now, dice, parties, state.table.grid !== undefined);
}

/** With no enemy in the matter, it retreats from the nearest, or else towards its own edge. */
function dangerTo(state: State, unit: Unit): Point {
  const nearest = best(enemiesOf(state, unit.side), (enemy) => -distance(unit, enemy));
  return nearest ?? towards(unit, facingFrom(campOf(state, unit.side).edge), 3);
}

/** What it costs a unit that its retreat is blocked, with so far still to go. */
export function lossForFallingShort(
  { game: { blockedRetreat } }: Referee,
  unit: Unit,
  short: number,
): number {
  if (short <= 0 || blockedRetreat === 'stops') return 0;
  return blockedRetreat === 'loses' ? Math.ceil(short) : unit.strength;
}

function retreat(referee: Referee, recorder: Recorder, id: string, wanted: number, enemy: Unit | null): void {
  const { state } = recorder;
  const unit = unitOf(state, id);
  const { to, short } = referee
    .groundOf(state.table)
    .retreat(referee.moverOf(state, unit), enemy ?? dangerTo(state, unit), wanted);
  recorder.record({ type: 'unitRetreated', unit: id, to, wanted, short });
  weaken(recorder, id, lossForFallingShort(referee, unit, short), enemy?.id ?? null);
}

function mark({ game }: Referee, recorder: Recorder, unit: Unit, { gets, clears }: Effect): void {
  if (gets.length + clears.length === 0) return;
  const markers = game.markers
    .map(({ name }) => name)
    .filter((name) => gets.includes(name) || (unit.markers.includes(name) && !clears.includes(name)));
  if (markers.join() !== unit.markers.join())
    recorder.record({ type: 'markersChanged', unit: unit.id, markers });
}

/** An effect, whom it falls on, and the other unit in the matter as it then stood. */
export interface Blow {
  effect: Effect;
  on: string;
  by: Unit | null;
}

/** The target's comes before the unit's. */
export function blowsOf(told: Told, unit: Unit, other: Unit | null): Blow[] {
  return [
    ...(told.target && other ? [{ effect: told.target, on: other.id, by: unit }] : []),
    ...(told.unit ? [{ effect: told.unit, on: unit.id, by: other }] : []),
  ];
}

/** Losses come first, then markers and retreats. Gives the choices and tests that wait for those. */
export function land(referee: Referee, recorder: Recorder, blows: readonly Blow[]): Task[] {
  for (const { effect, on, by } of blows) weaken(recorder, on, effect.loses, by?.id ?? null);
  for (const { effect, on, by } of blows) {
    const unit = unitOf(recorder.state, on);
    if (!isFighting(unit)) continue;
    mark(referee, recorder, unit, effect);
    if (effect.retreats > 0) retreat(referee, recorder, on, effect.retreats, by);
  }
  return blows.flatMap(({ effect: { chooses, takes }, on: unit, by }): Task[] => [
    ...(chooses ? [{ kind: 'choice', unit, by: by?.id ?? null, options: chooses } as const] : []),
    ...takes.map((test) => ({ kind: 'test', test, unit }) as const),
  ]);
}

export function takeTest(referee: Referee, recorder: Recorder, test: string, unit: Unit, dice: Dice): Task[] {
  const resolution = resolveIn(referee, recorder.state, referee.testNamed(test), unit, null)(dice);
  recorder.record({ type: 'testTaken', test, unit: unit.id, ...resolution });
  return land(referee, recorder, blowsOf(resolution.told, unit, null));
}

/** Ends the battle if it is decided. Gives whether it was. */
export function judge(recorder: Recorder, atTurnLimit: boolean = false): boolean {
  const verdict = verdictOf(recorder.state.victory, standingsOf(recorder.state), atTurnLimit);
  if (verdict) recorder.record({ type: 'battleEnded', verdict });
  return verdict !== null;
}
