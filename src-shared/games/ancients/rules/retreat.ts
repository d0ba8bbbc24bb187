import type { Dice } from '../../../core/dice/dice';
import { foesOf, frontsOf, areInContact, isInMelee } from '../../../kit/melee';
import { blockAt } from '../../../space/block';
import { contactOf } from '../../../space/contact';
import { distance, roundFacing } from '../../../space/pose';
import { forcedMove, sweep, turnedIfRoom } from '../../../space/sweep';
import type { Event } from './events';
import { Recorder } from './evolve';
import { attackOn, coverOf, loseStands, loseUnit } from './hits';
import { isFighting, surroundingsOf, unitOf, type State, type Unit, type Wavering } from './state';
import { isMounted } from './troops';

/** Straight back from an enemy in front; otherwise directly away from the one that struck it. */
function lineOfRetreat(state: State, unit: Unit, foes: readonly Unit[]): number {
  const [foe] = foes;
  return foe && frontsOf(state, unit).length === 0 ? foe.facing : roundFacing(unit.facing + 180);
}

function fallBack(recorder: Recorder, unit: Unit, from: string[], away: number, wavering: Wavering): void {
  const { inches, facingAway } = wavering;
  const around = surroundingsOf(recorder.state, unit);
  const move = forcedMove(around, unit, away, inches);
  const to = turnedIfRoom(around, blockAt(unit, move.to), facingAway ? away : roundFacing(away + 180));
  recorder.record({ type: 'unitRetreated', unit: unit.id, to, inches, facingAway, from });

  const { blockedRetreatLoss } = recorder.state.options;
  if (move.inches > inches - 0.02) return;
  if (move.obstacle?.kind === 'edge') recorder.record(...loseUnit(unit, 'fled', from));
  else if (blockedRetreatLoss > 0) recorder.record(...loseStands(unit, blockedRetreatLoss, 'blocked', from));
}

/** An elephant that turns its back runs in one of six directions, and attacks the first unit in its way. */
function runAmok(
  recorder: Recorder,
  unit: Unit,
  from: string[],
  away: number,
  inches: number,
  dice: Dice,
): void {
  const { state } = recorder;
  const roll = dice.roll({ name: 'ancients.amok', side: unit.side, roller: unit.id, tags: ['elephant'] });
  const heading = roundFacing(away + 60 * (roll.total - 1));
  const around = surroundingsOf(state, unit);
  const { to: end, obstacle } = forcedMove(around, unit, heading, inches);
  const to = turnedIfRoom(around, blockAt(unit, end), heading);
  recorder.record({ type: 'ranAmok', unit: unit.id, roll, to, from });

  if (obstacle?.kind === 'edge') recorder.record(...loseUnit(unit, 'fled', from));
  if (obstacle?.kind === 'ground' && state.options.blockedRetreatLoss > 0) {
    recorder.record(...loseStands(unit, state.options.blockedRetreatLoss, 'blocked', from));
  }
  if (obstacle?.kind !== 'piece') return;
  const victim = obstacle.piece;
  const cover = coverOf(state, victim, unitOf(recorder.state, unit.id), true);
  const blows = dice.handful(
    attackOn('ancients.melee', unit, victim, state.options.elephantDice, cover, 'amok'),
  );
  recorder.record({ type: 'unitTrampled', unit: victim.id, by: unit.id, roll: blows });
  if (blows.total === 0) return;
  recorder.record(...loseStands(victim, blows.total, 'trampled', victim.side === unit.side ? [] : [unit.id]));
}

/** The victor goes straight ahead after the loser, unless another enemy still holds it. */
function followUp(recorder: Recorder, victor: Unit, loser: Unit, ground: number): void {
  const { state } = recorder;
  if (!isFighting(victor) || isInMelee(state, victor)) return;
  const most = isMounted(victor.troop) ? state.options.cavalryFollowUp : state.options.infantryFollowUp;
  const around = surroundingsOf(state, victor);
  const { obstacle } = sweep(around, victor, victor.facing, most);
  const catches = obstacle?.kind === 'piece' && obstacle.piece.id === loser.id;
  const { to, inches } = forcedMove(around, victor, victor.facing, catches ? most : Math.min(most, ground));
  if (inches < 0.02) return;
  const caught = isFighting(loser) && areInContact(blockAt(victor, to), loser);
  recorder.record({ type: 'followedUp', unit: victor.id, enemy: loser.id, to, caught });
}

export function retreat(state: State, wavering: Wavering, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  const unit = unitOf(state, wavering.unit);
  const foes = foesOf(state, unit);
  const from = foes.map((foe) => foe.id);
  const away = lineOfRetreat(state, unit, foes);
  if (unit.troop.arm === 'elephant' && wavering.facingAway) {
    runAmok(recorder, unit, from, away, wavering.inches, dice);
  } else {
    fallBack(recorder, unit, from, away, wavering);
  }
  const loser = unitOf(recorder.state, unit.id);
  for (const foe of foes.filter((other) => contactOf(other, unit))) {
    followUp(recorder, unitOf(recorder.state, foe.id), loser, distance(unit, loser));
  }
  return recorder.events;
}
