import type { Dice } from '../../../core/dice/dice';
import type { BattlePlan, UnitTask } from '../../../core/rules/battle-plan';
import type { Temperament } from '../../../core/temperament';
import { best } from '../../../core/totals';
import { unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { isWaiting, shortOf, taskOf } from '../../../kit/opponent/tasks';
import { blockAt, frontOf } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { bearing, distance, pointFrom, seenFrom, turnBetween, type Point } from '../../../space/pose';
import { waypoint } from '../../../space/routes';
import { sweep, type Sweep } from '../../../space/sweep';
import type { Order } from '../rules/actions';
import { hasFlanks } from '../rules/attacks';
import { aim, firepowerOf, shotBarred, targetOf } from '../rules/missiles';
import { orderBarred } from '../rules/orders';
import { stragglersOf } from '../rules/rally';
import type { State, Unit } from '../rules/state';
import {
  enemiesByRange,
  has,
  heroWith,
  isEngine,
  isHero,
  paceOf,
  sees,
  surroundingsOf,
} from '../rules/units';
import { spotTowards } from './candidates';
import { profitOn, worthOfVolley } from './unit-worth';

/** What each temperament asks of a fight, over what the doctrine asks. */
const CAUTION: Record<Temperament, number> = { bold: -2, wary: 1.5, cunning: 0.7 };

function cautionOf({ temperament }: Situation): number {
  return temperament ? CAUTION[temperament] : 0;
}

/** What a unit's commander knows as he chooses. */
export interface Situation {
  state: State;
  unit: Unit;
  pace: number;
  /** Every enemy on the table, nearest first. */
  enemies: { enemy: Unit; gap: number }[];
  /** The nearest regiment or monster in sight. */
  foe: { enemy: Unit; gap: number } | undefined;
  dice: Dice;
  temperament: Temperament | undefined;
  task: UnitTask;
}

/** One piece of doctrine: an order, if the situation calls for it. */
export type Maxim = (situation: Situation) => Order | null;

/** A unit that is deaf to orders has no need to look for its foe. */
export function situationOf(
  state: State,
  unit: Unit,
  dice: Dice,
  plan: BattlePlan,
  isDeaf: boolean = false,
): Situation {
  const enemies = enemiesByRange(state, unit);
  const foe = isDeaf
    ? undefined
    : enemies.find(
        ({ enemy }) => !isHero(enemy) && !isEngine(enemy) && !enemy.broken && sees(state, unit, enemy),
      );
  return {
    state,
    unit,
    pace: paceOf(state, unit),
    enemies,
    foe,
    dice,
    temperament: plan.temperament,
    task: taskOf(plan, unit),
  };
}

export function firstThatServes(situation: Situation, maxims: readonly Maxim[]): Order | null {
  for (const maxim of maxims) {
    const order = maxim(situation);
    if (order && !orderBarred(situation.state, situation.unit, order)) return order;
  }
  return null;
}

/** The inches that an enemy will come on by impetus. */
export function onset(state: State, enemy: Unit): number {
  const stays =
    has(enemy, 'no-impetus') ||
    isEngine(enemy) ||
    isHero(enemy) ||
    enemy.broken ||
    enemy.formation === 'ring';
  return stays || isInMelee(state, enemy) ? 0 : paceOf(state, enemy);
}

function clearRun({ state, unit }: Situation, heading: number, inches: number): Sweep<Unit> {
  return sweep(surroundingsOf(state, unit), blockAt(unit, { ...unit, facing: heading }), heading, inches);
}

/** A March where it can, round anything impassable; a plain move where it has to turn first. */
export function makeFor(situation: Situation, goal: Point, hurry: boolean = true): Order {
  const { state, unit, pace } = situation;
  const next = has(unit, 'flies') ? goal : waypoint(state.table, 'any', unit, goal);
  const heading = bearing(unit, next);
  const marching = hurry && (!hasFlanks(unit) || Math.abs(turnBetween(unit.facing, heading)) < 85);
  const to = spotTowards(unit, heading, Math.min(distance(unit, goal), (marching ? 2 : 1) * pace));
  return { kind: marching ? 'march' : 'move', to };
}

/** The inches that it can go and still be clear of the enemy's impetus. */
function roomBefore({ state, foe }: Situation): number {
  return foe ? foe.gap - onset(state, foe.enemy) - 1 : Infinity;
}

/** It goes straight on for three moves, so the goal must lie ahead, and there must be so many inches to spare. */
function atTheDouble(situation: Situation, goal: Point, spare: number): Order | null {
  const { unit, pace } = situation;
  const isAhead = Math.abs(turnBetween(unit.facing, bearing(unit, goal))) < 35;
  return isAhead && spare >= 2.3 * pace && !clearRun(situation, unit.facing, 3 * pace).obstacle
    ? { kind: 'double' }
    : null;
}

export const charge: Maxim = (situation) => {
  const { state, unit, pace, enemies, foe } = situation;
  const reach = pace * state.options.chargeMoves;
  const options = enemies
    .filter(({ enemy, gap }) => gap <= reach + (enemy === foe?.enemy ? 0.7 * onset(state, enemy) : 0) - 0.3)
    .filter(({ enemy }) => !orderBarred(state, unit, { kind: 'charge', target: enemy.id }))
    .filter(({ enemy, gap }) => {
      const { obstacle } = has(unit, 'flies')
        ? { obstacle: null }
        : clearRun(situation, bearing(unit, enemy), gap + 1);
      return !obstacle || (obstacle.kind === 'piece' && obstacle.piece === enemy);
    })
    .map(({ enemy }) => ({
      enemy,
      profit: profitOn(state, unit, enemy, hasFlanks(enemy) && arcOf(enemy, frontOf(unit)) !== 'front'),
    }));
  const chosen = best(options, ({ profit }) => profit);
  return chosen && chosen.profit > (isHero(unit) ? 0.3 : -0.5) + cautionOf(situation)
    ? { kind: 'charge', target: chosen.enemy.id }
    : null;
};

/** Polearms form a ring against horse that would ride them down, or an enemy about to take them in flank. */
const receive: Maxim = ({ state, unit, enemies }) => {
  const threats = enemies.filter(({ enemy, gap }) => gap < onset(state, enemy) * 1.2);
  const dire = threats.some(
    ({ enemy }) =>
      (enemy.profile.kind === 'horse' && profitOn(state, enemy, unit) > 1) ||
      (threats.length > 1 && arcOf(unit, frontOf(enemy)) !== 'front'),
  );
  return dire && has(unit, 'polearms') ? { kind: 'form', formation: 'ring' } : null;
};

const leaveRing: Maxim = ({ state, unit, enemies }) =>
  unit.formation === 'ring' && !enemies.some(({ enemy, gap }) => gap < 2 * onset(state, enemy))
    ? { kind: 'form', formation: 'block' }
    : null;

/** A step back from a stronger enemy buys a turn for friends to come up, or for one more spell. */
const giveGround: Maxim = (situation) => {
  const { state, unit, pace, foe } = situation;
  if (!foe || state.turn % 3 === 0) return null;
  const closing = onset(state, foe.enemy);
  if (
    closing === 0 ||
    foe.gap > closing + 1 ||
    foe.gap + pace < closing + 1 ||
    arcOf(unit, foe.enemy) !== 'front'
  )
    return null;
  const room = clearRun(situation, (unit.facing + 180) % 360, pace + 2).obstacle === null;
  const hero = heroWith(state, unit);
  const magic = hero && (has(hero, 'wizard') || has(hero, 'divine')) ? 1 : 0;
  return room && profitOn(state, unit, foe.enemy) < magic - 1 + cautionOf(situation)
    ? { kind: 'back' }
    : null;
};

const pickTarget: Maxim = ({ state, unit, enemies }) => {
  const targets = enemies.map(({ enemy }) => enemy).filter((enemy) => !shotBarred(state, unit, enemy));
  const target = best(targets, (enemy) =>
    worthOfVolley(state, aim(state, unit, enemy, firepowerOf(unit)), enemy),
  );
  return target && target !== targetOf(state, unit) ? { kind: 'shoot', target: target.id } : null;
};

/** A task that names a place. A march gives up the blow that impetus would strike, so only an errand is hurried near the enemy. */
export const keepToTask: Maxim = (situation) => {
  const { unit, pace, foe, task } = situation;
  const { role, to } = task;
  if (!to || role === 'strike' || role === 'guard') return null;
  if (role === 'exit') return makeFor(situation, spotTowards(unit, bearing(unit, to), 4 * pace));
  const short = shortOf(task, unit);
  if (role === 'seize')
    return short === 0
      ? { kind: 'hold' }
      : (atTheDouble(situation, to, Math.min(short, roomBefore(situation))) ?? makeFor(situation, to));
  if (firepowerOf(unit) > 0 || (foe && foe.gap < 1.5 * pace)) return null;
  return short > 0 ? makeFor(situation, to, short > pace) : isWaiting(task) ? { kind: 'hold' } : null;
};

const regroup: Maxim = ({ state, unit, pace, foe }) =>
  stragglersOf(state, unit) >= 2 && (!foe || foe.gap > pace + onset(state, foe.enemy))
    ? { kind: 'hold' }
    : null;

const deploy: Maxim = ({ state, unit, pace, foe, dice }) => {
  if (unit.formation === 'column')
    return foe && foe.gap < 4 * pace ? { kind: 'form', formation: 'block' } : null;
  if (unit.formation !== 'block' || !foe) return null;
  const breathingSpace = foe.gap > 2 * onset(state, foe.enemy) + 1;
  if (
    (has(unit, 'shieldwall') || (has(unit, 'polearms') && !has(unit, 'undead'))) &&
    breathingSpace &&
    foe.gap < 3 * pace
  )
    return { kind: 'form', formation: 'line' };
  const waiting = foe.gap > pace * state.options.chargeMoves + onset(state, foe.enemy);
  return has(unit, 'lances') &&
    waiting &&
    foe.enemy.profile.kind === 'foot' &&
    foe.enemy.profile.toughness > unit.profile.strength &&
    dice.pick([true, false])
    ? { kind: 'form', formation: 'wedge' }
    : null;
};

/** A regiment that lags behind the line hurries to catch up, and never runs on ahead of it. */
const catchUp: Maxim = (situation) => {
  const { state, unit, pace, foe } = situation;
  const line = unitsOf(state, unit.side).filter(
    (other) => other !== unit && !isHero(other) && !has(other, 'no-impetus'),
  );
  if (!foe || line.length === 0) return null;
  const lead = Math.min(
    ...line.map((other) => enemiesByRange(state, other).find(({ enemy }) => !isHero(enemy))?.gap ?? Infinity),
  );
  const spare = Math.min(
    roomBefore(situation),
    foe.gap - lead + (situation.temperament === 'bold' ? 3 : 1.5) * pace,
  );
  if (spare < 2 * pace) return null;
  return atTheDouble(situation, foe.enemy, spare) ?? makeFor(situation, foe.enemy);
};

/** Impetus would leave it standing, or draw it after a lone hero or a fugitive. */
const seekBattle: Maxim = (situation) => {
  const { enemies, foe } = situation;
  const quarry = foe ?? enemies.find(({ enemy }) => !isHero(enemy)) ?? enemies[0];
  if (!quarry || (foe && foe === enemies[0])) return null;
  return makeFor(situation, quarry.enemy, quarry.gap > 3 * situation.pace);
};

/** Those who have been sent wide come in on a flank. */
const goWide: Maxim = (situation) => {
  const { unit, pace, foe, task } = situation;
  if (task.role !== 'wing' || !foe || foe.gap < pace || arcOf(foe.enemy, unit) !== 'front') return null;
  const side = seenFrom(foe.enemy, unit).right > 0 ? 1 : -1;
  return makeFor(situation, pointFrom(foe.enemy, 0, side * (foe.enemy.width / 2 + unit.width + pace / 2)));
};

const findAMark: Maxim = (situation) =>
  targetOf(situation.state, situation.unit) || situation.foe ? null : seekBattle(situation);

/** The order for a regiment whose hero can command it; null leaves it to its impetus. */
export function orderForRegiment(situation: Situation): Order | null {
  const shooters = has(situation.unit, 'no-impetus') && firepowerOf(situation.unit) > 0;
  return firstThatServes(
    situation,
    shooters
      ? [leaveRing, giveGround, keepToTask, pickTarget, findAMark]
      : [leaveRing, receive, giveGround, charge, keepToTask, goWide, regroup, deploy, catchUp, seekBattle],
  );
}
