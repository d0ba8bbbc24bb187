import type { Dice } from '../../../core/dice/dice';
import type { Modifier, Roll, Test } from '../../../core/dice/roll';
import { isFighting, unitOf } from '../../../kit/forces';
import { typeTag } from '../../../kit/review/table-playtest';
import { blockAt } from '../../../space/block';
import { inchesFor } from '../../../space/ground';
import { forcedMove, turnedIfRoom } from '../../../space/sweep';
import { loseUnit, wound } from './damage';
import type { Flight } from './events';
import type { Recorder } from './evolve';
import type { Shock } from './options';
import { isRegiment } from './profiles';
import type { Defeat, State, Unit } from './state';
import {
  fullVigor,
  has,
  heroWith,
  isDisrupted,
  isEngine,
  paceOf,
  rangeBetween,
  surroundingsOf,
} from './units';

export const RELIQUARY_REACH = 6;
const MOVES: Record<Flight, number> = { 'fall-back': 1, flight: 1, banished: 2, retreat: 3 };
/** A unit that cannot give this many inches of ground has not got away. */
const CLEAR = 1;

/** What a house rule can ask about the roller. */
export function tagsOf(unit: Unit): string[] {
  const { profile, formation, turn } = unit;
  const tags = [typeTag(profile.id), profile.kind, ...profile.traits];
  if (isRegiment(profile)) tags.push(formation);
  if (turn.charged) tags.push('charging');
  if (unit.broken) tags.push('broken');
  tags.push(unit.vigor * 2 > fullVigor(unit) ? 'strong' : 'worn');
  return tags;
}

/** Willpower and Courage are passed on 2d6 at or under, so a penalty adds to the roll. */
export function rollUnder(test: Test, score: number, dice: Dice): Roll {
  return dice.roll({ ...test, dice: 2, needs: score, under: true });
}

export function testBy(unit: Unit, name: string, modifiers: readonly Modifier[]): Test {
  return { name: `madison-hill.${name}`, side: unit.side, roller: unit.id, tags: tagsOf(unit), modifiers };
}

function relics(state: State, unit: Unit): Modifier[] {
  const near = state.units.some(
    (other) =>
      has(other, 'reliquary') &&
      other.side === unit.side &&
      rangeBetween(state, unit, other) <= RELIQUARY_REACH,
  );
  return near ? [{ reason: 'reliquary', add: -1 }] : [];
}

export function rollWillpower(
  state: State,
  unit: Unit,
  name: 'order' | 'prayer' | 'willpower',
  dice: Dice,
): Roll {
  return rollUnder(
    testBy(unit, name, name === 'order' ? [] : relics(state, unit)),
    unit.profile.willpower,
    dice,
  );
}

/** An attached hero lends his Courage. */
export function courageOf(state: State, unit: Unit): number {
  return Math.max(unit.profile.courage, heroWith(state, unit)?.profile.courage ?? 0);
}

export function rollCourage(
  state: State,
  unit: Unit,
  name: 'courage' | 'rally',
  penalties: readonly Modifier[],
  dice: Dice,
): Roll {
  const modifiers = [...penalties, ...relics(state, unit)];
  if (unit.formation === 'line' && !has(unit, 'shieldwall')) modifiers.push({ reason: 'line', add: 1 });
  if (unit.turn.heartened) modifiers.push({ reason: 'heartened', add: -2 });
  return rollUnder(testBy(unit, name, modifiers), courageOf(state, unit), dice);
}

/** Directly away, turning to face that way. False if it could not get clear, and so stands as it was. */
export function drive(
  recorder: Recorder,
  id: string,
  heading: number,
  flight: Flight,
  by: string[],
): boolean {
  const { state } = recorder;
  const unit = unitOf(state, id);
  if (unit.turn.entangled || isEngine(unit) || (unit.formation === 'ring' && !unit.broken)) return false;
  const ground = surroundingsOf(state, unit);
  const around = has(unit, 'flies') ? { ...ground, solid: [] } : ground;
  const reach = inchesFor(state.table, unit, heading, MOVES[flight] * paceOf(state, unit));
  const { to, inches, obstacle } = forcedMove(around, unit, heading, reach);
  const offTable = obstacle?.kind === 'edge';
  if (inches < CLEAR && !offTable) return false;
  recorder.record({
    type: 'unitDriven',
    unit: id,
    to: turnedIfRoom(around, blockAt(unit, to), heading),
    flight,
  });
  if (offTable) loseUnit(recorder, id, 'fled', by);
  return true;
}

export function disrupt(recorder: Recorder, id: string, pinned: boolean = false): void {
  recorder.record({ type: 'unitDisrupted', unit: id, until: recorder.state.turn + 1, pinned });
}

type Scare = Pick<Defeat, 'unit' | 'away' | 'by'>;

function suffer(recorder: Recorder, { unit: id, away, by }: Scare, shock: Shock): void {
  const unit = unitOf(recorder.state, id);
  if (unit.broken || isDisrupted(recorder.state, unit)) {
    if (!unit.broken) recorder.record({ type: 'unitBroke', unit: id, heading: away, by });
    drive(recorder, id, away, shock === 'retreat' ? 'retreat' : 'flight', by);
    return;
  }
  const pinned = shock !== 'disrupted' && !drive(recorder, id, away, shock, by);
  if (isFighting(unitOf(recorder.state, id)) && (pinned || shock !== 'fall-back'))
    disrupt(recorder, id, pinned);
}

function shockOfFailingBy(points: number): Shock {
  return points <= 2 ? 'disrupted' : points <= 4 ? 'fall-back' : 'retreat';
}

export function knowsFear(unit: Unit): boolean {
  return isFighting(unit) && !isEngine(unit) && !has(unit, 'fearless');
}

/** A Courage roll, and what comes of failing it: the `threat`, or without one whatever the margin of failure gives. */
export function faceShock(
  recorder: Recorder,
  scare: Scare,
  threat: Shock | null,
  penalties: readonly Modifier[],
  dice: Dice,
): void {
  const { state } = recorder;
  const unit = unitOf(state, scare.unit);
  if (!knowsFear(unit)) return;
  const roll = rollCourage(state, unit, 'courage', penalties, dice);
  const failedBy = roll.total - courageOf(state, unit);
  const shock = threat ?? shockOfFailingBy(failedBy);
  const result = roll.passed ? 'steady' : has(unit, 'undead') ? 'crumbling' : shock;
  recorder.record({ type: 'courageTested', unit: unit.id, roll, result });
  if (result === 'crumbling') wound(recorder, unit.id, failedBy, 'crumbling', scare.by);
  else if (result !== 'steady') suffer(recorder, scare, result);
}

export function testMorale(recorder: Recorder, defeat: Defeat, dice: Dice): void {
  const { damagePerPenalty, flankPenalty } = recorder.state.options;
  const penalties = [
    { reason: 'margin', add: Math.floor(defeat.margin / damagePerPenalty) },
    { reason: 'flanked', add: defeat.flanked ? flankPenalty : 0 },
  ];
  faceShock(
    recorder,
    defeat,
    null,
    penalties.filter(({ add }) => add > 0),
    dice,
  );
}
