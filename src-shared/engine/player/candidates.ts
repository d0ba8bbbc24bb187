import type { SideId } from '../../core/side';
import { enemiesOf, nearestEnemy, unitOf, unitsOf } from '../../kit/forces';
import { simpleMoves } from '../../kit/march/manoeuvres';
import { movableUnits } from '../../kit/march/reach';
import { bearing, distance, towards, type Pose } from '../../space/pose';
import { askedBy, orderOf } from '../rules/answers';
import { marchingIn } from '../rules/marching';
import {
  canAct,
  chargesAt,
  endRefusal,
  needsActivating,
  offersTo,
  takesTurnsByUnit,
  type Offer,
} from '../rules/offers';
import type { Referee } from '../rules/referee';
import type { Action, State, Unit } from '../rules/state';
import { aimsOf, isAiming } from '../rules/volleys';

/** Off the straight way to the nearest enemy. */
const TURNS = [0, 90, -90, 180];
const MOST_TARGETS = 3;

/** The plain ways to take up an offer: at the nearest enemies, or straight towards the nearest and then in other directions. */
export function plainOrders(referee: Referee, state: State, unit: Unit, offer: Offer): Action[] {
  const { side, id } = unit;
  const { name: action } = offer.action;
  if (offer.action.kind === 'march') return [];
  if (!('allowance' in offer)) {
    const targets =
      'targets' in offer
        ? offer.targets.toSorted((a, b) => distance(unit, a) - distance(unit, b)).slice(0, MOST_TARGETS)
        : 'carriers' in offer
          ? offer.carriers
          : [null];
    return targets.map((target) => ({ type: 'use', side, unit: id, action, target: target?.id ?? null }));
  }
  const [ground, mover] = [referee.groundOf(state.table), referee.moverOf(state, unit)];
  const { allowance } = offer;
  const nearest = nearestEnemy(state, unit);
  const ahead = nearest ? bearing(unit, nearest) : unit.facing;
  const quarries = offer.action.ends === 'in contact' ? enemiesOf(state, side) : nearest ? [nearest] : [];
  const [charge] = quarries.flatMap((enemy) => chargesAt(referee, state, unit, enemy, allowance));
  const ends = TURNS.map((turn): Pose => {
    if (turn === 0 && charge) return charge;
    const wanted = towards(unit, ahead + turn, allowance * ground.scale);
    return ground.nearest(
      mover,
      { ...wanted, facing: referee.game.facing ? ahead + turn : unit.facing },
      allowance,
    );
  });
  return ends
    .filter((to) => distance(unit, to) > 0 && !endRefusal(referee, state, unit, offer.action, to))
    .map((to) => ({ type: 'reposition', side, action, moves: [{ unit: id, to }] }));
}

export function candidates(referee: Referee, state: State, side: SideId): Action[] {
  if (state.phase === 'deployment') return [{ type: 'beginBattle', side }];
  if (state.phase === 'initiative')
    return [true, false].map((moveFirst) => ({ type: 'chooseOrder', side, moveFirst }));
  if (isAiming(state))
    return [
      { type: 'shoot', side },
      ...unitsOf(state, side).flatMap((unit) =>
        aimsOf(referee, state, unit)
          .slice(1, 2)
          .map((aim): Action => ({ type: 'aim', side, ...aim })),
      ),
    ];
  const asked = askedBy(referee, state, state.tasks[0]);
  if (asked) return asked.answers.map((answer) => orderOf(side, answer));
  const orders = state.units
    .filter((unit) => canAct(referee, state, unit))
    .flatMap((unit): Action[] => [
      ...(needsActivating(referee, state, unit)
        ? [{ type: 'activate', side, unit: unit.id } as const]
        : offersTo(referee, state, unit).flatMap((offer) => plainOrders(referee, state, unit, offer))),
      ...(takesTurnsByUnit(referee) ? [{ type: 'finish', side, unit: unit.id } as const] : []),
    ]);
  const way = marchingIn(referee)?.way;
  const unmoved = (way ? movableUnits(way, state) : [])
    .map((id) => unitOf(state, id))
    .filter(({ turn }) => !turn.moved || turn.balked);
  const marches = way ? simpleMoves(way, state, unmoved) : [];
  return takesTurnsByUnit(referee) ? orders : [...orders, ...marches, { type: 'endPhase', side }];
}
