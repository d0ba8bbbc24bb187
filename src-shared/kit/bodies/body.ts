import type { OptionValues } from '../../core/options';
import type { EventRecorder } from '../../core/rules/event-recorder';
import type { SideId } from '../../core/side';
import { blockAt } from '../../space/block';
import { contactOf } from '../../space/contact';
import { distance, roundFacing, type Pose } from '../../space/pose';
import { forcedMove, sweep } from '../../space/sweep';
import { withPlaced, type Placement } from '../deployment';
import {
  crediting,
  findUnit,
  isFighting,
  unitOf,
  withUnit,
  type TableState,
  type TableUnit,
} from '../forces';
import type { Marcher, MovementRules, UnitIn, UnitMoved } from '../march/steps';
import { foesOf, frontsOf, areInContact, isInMelee } from '../melee';
import type { Verdict } from '../victory';

/** A unit that is one piece with one strength, in whatever its rule set counts. */
export interface Combatant extends TableUnit {
  hero: { id: string; name: string } | null;
  troop: { id: string; name: string };
  quality: string;
  strength: number;
  fielded: number;
  /** Enemy units that it destroyed or put to flight. */
  broke: string[];
}

/** One that marches, and comes to grips. */
export type Body = Combatant & Marcher;

export interface CombatState<Unit extends Combatant = Combatant> extends TableState<Unit> {
  options: OptionValues & { breakAt: number };
  phase: string;
  /** Sides that have yet to finish this phase, in the order in which they choose. */
  waiting: SideId[];
  /** Each as he was when his `unit` was lost. */
  fallen: { id: string; name: string; side: SideId; unit?: string }[];
}

export type BodyState<Unit extends Body = Body> = CombatState<Unit>;

export type ForcedMoveKind = 'gave-ground' | 'followed' | 'pursued' | 'withdrew';

export type CombatEvent<Unit extends Combatant = Combatant> =
  | { type: 'unitsDeployed'; side: SideId; placements: Placement[] }
  | { type: 'sideFinished'; side: SideId }
  | ({ type: 'unitArrived' } & Placement)
  | { type: 'strengthLost'; unit: string; amount: number; by: string | null }
  | { type: 'unitLost'; unit: string; cause: 'destroyed' | 'routed' | 'removed'; by: string[] }
  | { type: 'heroFell'; unit: string }
  /** The umpire's work: the unit as it now is, and what he did to it. */
  | { type: 'unitRuled'; unit: Unit; ruling: string }
  | { type: 'battleEnded'; verdict: Verdict };

export type BodyEvent<Unit extends Body = Body> =
  | CombatEvent<Unit>
  | UnitMoved
  /** A move that it had no say in. */
  | ({ type: 'unitDriven'; drive: ForcedMoveKind } & Placement);

export function evolveBodies<S extends BodyState>(state: S, event: BodyEvent<UnitIn<S>>): S {
  if (event.type === 'unitDriven') return withUnit<BodyState>(state, event.unit, () => event.to) as S;
  if (event.type !== 'unitMoved') return evolveCombat(state, event);
  const { spent, pivots, origin, to, charge, leftTable } = event;
  return withUnit<BodyState>(state, event.unit, ({ turn, status }) => ({
    ...to,
    turn: { ...turn, spent, pivots, origin, charged: charge !== null },
    status: leftTable ? 'left' : status,
  })) as S;
}

export function evolveCombat<S extends CombatState>(state: S, event: CombatEvent<UnitIn<S>>): S {
  const change = (id: string, made: (unit: Combatant) => Partial<Combatant>, from: S = state): S =>
    withUnit<CombatState>(from, id, made) as S;
  switch (event.type) {
    case 'unitsDeployed':
      return withPlaced(state, event.placements);
    case 'unitArrived':
      return withPlaced(state, [event]);
    case 'sideFinished':
      return { ...state, waiting: state.waiting.filter((side) => side !== event.side) };
    case 'strengthLost':
      return change(event.unit, ({ strength }) => ({ strength: strength - event.amount }));
    case 'unitLost':
      return change(
        event.unit,
        () => ({ status: 'lost', strength: 0 }),
        crediting(state, event.by, event.unit),
      );
    case 'heroFell': {
      const { hero, side } = unitOf(state, event.unit);
      const fallen = hero ? [...state.fallen, { ...hero, side, unit: event.unit }] : state.fallen;
      return change(event.unit, () => ({ hero: null }), { ...state, fallen });
    }
    case 'unitRuled': {
      const { unit } = event;
      const fallen = state.fallen.filter(({ id }) => id !== unit.hero?.id);
      const units = findUnit(state, unit.id)
        ? state.units.map((it) => (it.id === unit.id ? unit : it))
        : [...state.units, unit];
      return { ...state, units, fallen };
    }
    case 'battleEnded':
      return { ...state, phase: 'over', waiting: [], verdict: event.verdict };
  }
}

/** Any recorder whose events include those of bodies. */
export type BodyRecorder<S extends BodyState> = Pick<
  EventRecorder<S, BodyEvent<UnitIn<S>>>,
  'state' | 'record'
>;

type Casualties<S extends CombatState> = Pick<EventRecorder<S, CombatEvent<UnitIn<S>>>, 'state' | 'record'>;

/** A hero goes down with his unit. */
export function loseUnit<S extends CombatState>(
  recorder: Casualties<S>,
  id: string,
  cause: 'destroyed' | 'routed' | 'removed',
  by: string[],
): void {
  const { hero, side } = unitOf(recorder.state, id);
  recorder.record({
    type: 'unitLost',
    unit: id,
    cause,
    by: by.filter((other) => unitOf(recorder.state, other).side !== side),
  });
  if (hero) recorder.record({ type: 'heroFell', unit: id });
}

export function weaken<S extends CombatState>(
  recorder: Casualties<S>,
  id: string,
  loss: number,
  by: string | null,
): void {
  const { strength } = unitOf(recorder.state, id);
  const amount = Math.min(loss, strength);
  if (amount <= 0) return;
  recorder.record({ type: 'strengthLost', unit: id, amount, by });
  if (amount === strength) loseUnit(recorder, id, 'destroyed', by === null ? [] : [by]);
}

/** A unit that cannot go this far has not got away. */
const CLEAR = 0.9;

/** Straight back, or directly away from a flank attack. */
export function lineOfRetreat(state: BodyState, unit: Body): number {
  const [foe] = foesOf(state, unit);
  return foe && frontsOf(state, unit).length === 0 ? foe.facing : roundFacing(unit.facing + 180);
}

/** Where a unit ends by giving so many inches. Null if it is hemmed in. */
export function groundGiven<S extends BodyState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  inches: number,
  least: number = CLEAR,
): Pose | null {
  const around = way.surroundingsOf(state, unit);
  const move = forcedMove(around, unit, lineOfRetreat(state, unit), inches);
  const caught = around.pieces.some(
    (other) => other.side !== unit.side && areInContact(blockAt(unit, move.to), other),
  );
  return move.inches >= Math.min(least, inches) && !caught ? move.to : null;
}

/** Takes a unit back, and every enemy that faced it and is then free comes straight after. */
export function giveGround<S extends BodyState>(
  way: MovementRules<S>,
  recorder: BodyRecorder<S>,
  id: string,
  to: Pose,
): void {
  const unit = unitOf<Body>(recorder.state, id);
  const facing = foesOf<Body>(recorder.state, unit).filter((foe) => contactOf(foe, unit));
  recorder.record({ type: 'unitDriven', unit: id, to, drive: 'gave-ground' });
  for (const foe of facing) pressOn(way, recorder, foe.id, distance(unit, to), 'followed');
}

/** Straight ahead, as far as the way is clear, unless an enemy still holds it. It goes further to catch a `quarry`. */
export function pressOn<S extends BodyState>(
  way: MovementRules<S>,
  recorder: BodyRecorder<S>,
  id: string,
  inches: number,
  drive: ForcedMoveKind,
  quarry?: { id: string; within: number },
): void {
  const unit = unitOf<UnitIn<S>>(recorder.state, id);
  if (!isFighting(unit) || isInMelee(recorder.state, unit)) return;
  const around = way.surroundingsOf(recorder.state, unit);
  const met = quarry && sweep(around, unit, unit.facing, quarry.within).obstacle;
  const catches = met?.kind === 'piece' && met.piece.id === quarry?.id;
  const move = forcedMove(around, unit, unit.facing, catches ? quarry.within : inches);
  if (move.inches > 0.02) recorder.record({ type: 'unitDriven', unit: id, to: move.to, drive });
}
