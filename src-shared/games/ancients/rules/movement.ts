import type { Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { marchAll } from '../../../kit/march/march';
import type { Order } from '../../../kit/march/steps';
import { foesOf, areInContact, isInMelee } from '../../../kit/melee';
import { blockAt } from '../../../space/block';
import { inchesFor } from '../../../space/ground';
import type { Pose } from '../../../space/pose';
import { forcedMove } from '../../../space/sweep';
import type { Event } from './events';
import { Recorder } from './evolve';
import { MOVEMENT_RULES } from './march';
import { surroundingsOf, unitOf, type State, type Threat } from './state';
import { isFormed, moveOf } from './troops';

/** An evade that gains less ground than this is no escape. */
const LEAST_EVADE = 1;

/** Where skirmishers would end by evading: a full move directly away from the charge. Null if they cannot. */
export function evadeTo(state: State, { unit: id, charger: chargerId }: Threat): Pose | null {
  const unit = unitOf(state, id);
  if (isFormed(unit.troop) || unit.turn.evaded) return null;
  const foes = foesOf(state, unit);
  const charger = foes.find((foe) => foe.id === chargerId);
  // Those who were in a melee already are held by it.
  if (!charger || foes.some((foe) => !foe.turn.charged)) return null;
  const reach = inchesFor(state.table, unit, charger.facing, moveOf(unit.troop, state.options));
  const around = surroundingsOf(state, unit);
  const { to, inches } = forcedMove(around, unit, charger.facing, reach);
  const caught = around.pieces.some(
    (other) => other.side !== unit.side && areInContact(blockAt(unit, to), other),
  );
  return inches >= LEAST_EVADE && !caught ? to : null;
}

export function moveUnits(state: State, side: SideId, orders: Order[]): Decision<Event> {
  const moves = marchAll(MOVEMENT_RULES, state, { side, orders });
  if ('refusal' in moves) return moves;
  const recorder = new Recorder(state);
  recorder.record(...moves.events);
  const charges = moves.events.flatMap(({ unit, charge }) =>
    charge ? [{ unit: charge.enemy, charger: unit }] : [],
  );
  for (const threat of charges) {
    const asked = recorder.state.threats.some(({ unit }) => unit === threat.unit);
    const held = isInMelee(state, unitOf(state, threat.unit));
    if (asked || held || !evadeTo(recorder.state, threat)) continue;
    recorder.record({ type: 'skirmishersCharged', ...threat });
  }
  return { events: recorder.events };
}

/** If the skirmishers run, the charger is free again, and may go on with what is left of its move. */
export function meetCharge(state: State, threat: Threat, evade: boolean): Event[] {
  const recorder = new Recorder(state);
  const to = evade ? evadeTo(state, threat) : null;
  recorder.record(to ? { type: 'unitEvaded', ...threat, to } : { type: 'chargeReceived', ...threat });
  for (const charger of foesOf(state, unitOf(state, threat.unit))) {
    if (!isInMelee(recorder.state, charger)) recorder.record({ type: 'chargeBalked', unit: charger.id });
  }
  for (const other of recorder.state.threats) {
    if (!evadeTo(recorder.state, other)) recorder.record({ type: 'chargeReceived', ...other });
  }
  return recorder.events;
}
