// What a game's file says of units that march, in the terms of the kit's marches and lines of sight.
import { memoized } from '../../core/memoized';
import { refuse } from '../../core/rules/rules';
import { listed } from '../../core/words';
import { isFighting } from '../../kit/forces';
import type { MovementRules, Refusing } from '../../kit/march/steps';
import { areInContact } from '../../kit/melee';
import { distanceTo, gapBetween, type Block } from '../../space/block';
import { contactOf } from '../../space/contact';
import { clamp, distance, pointFrom, roundInches, type Point } from '../../space/pose';
import { seesAllRound, sighting } from '../../space/sight';
import type { MarchRule } from '../file/action-rules';
import type { BlockRules } from '../file/block-rules';
import { isTrue, NOWHERE, roundedDown, type Formula } from '../file/formula';
import { marchOf } from '../file/game';
import { GAME_LIMITS } from '../file/limits';
import { FORMATION } from '../file/values';
import type { MarchGround } from '../ground/march-ground';
import { blockedIn } from '../ground/refusals';
import { evolve } from './evolve';
import { arcNumber, situation, type Referee } from './referee';
import type { Stance } from './stance';
import type { State, Unit } from './state';

export interface Shape {
  files: number;
  ranks: number;
  width: number;
  depth: number;
  hollow: boolean;
}

/** The most stands in a rank or a file, and the least and most inches of a side. */
const MOST_STANDS = 40;

/** Below this station a unit is of the main line. */
const LINE = 2;

const SIGHTINGS = { seen: null, 'out-of-range': 'range', 'out-of-arc': 'arc', hidden: 'sight' } as const;

function valueFor(formula: Formula, { values }: Stance, ...more: number[]): number {
  return formula.value({ ...NOWHERE, unit: values, rolls: more });
}

export class Marching {
  readonly way: MovementRules<State>;

  constructor(
    private readonly referee: Referee,
    private readonly blocks: BlockRules,
    readonly rule: MarchRule,
  ) {
    const { conditionOf } = referee;
    const between = (formula: Formula, unit: Unit, other: Unit, arc: number): boolean =>
      isTrue(formula.value(situation(conditionOf(unit), conditionOf(other), 0, arc, 0)));
    const stationOf = (unit: Unit): number => this.drillOf(conditionOf(unit)).station;
    this.way = {
      surroundingsOf: (state, unit) => {
        const pieces = state.units.filter((other) => isFighting(other) && other.id !== unit.id);
        return {
          table: state.table,
          footing: referee.terrain.travelOf(conditionOf(unit).condition.troop).footing,
          isSlow: this.groundOf(state).isSlow,
          pieces,
          solid: pieces.filter((other) => other.side !== unit.side || !between(rule.through, unit, other, 0)),
        };
      },
      distanceFromCentre: stationOf,
      blockedBy: (obstacle, unit) => blockedIn(referee.game, referee.troops.of(unit.troop), obstacle, unit),
      paceOf: (_, unit) => this.drillOf(conditionOf(unit)).pace,
      allowanceOf: (_, unit) => this.drillOf(conditionOf(unit)).allowance,
      pivotCost: (_, unit, made) => {
        const stance = conditionOf(unit);
        return (this.drillOf(stance).pivots[made] ??= Math.max(
          0,
          valueFor(rule.pivot, stance.given([['pivots', made]])),
        ));
      },
      moveBarred: (state, unit) => this.moveBarred(state, unit),
      chargeBarred(unit, enemy, arc) {
        const ban = rule.never.find(({ when }) => between(when, unit, enemy, arcNumber(arc)));
        return ban ? refuse('cannot-charge', ban.says, ban.see) : null;
      },
      isOfTheLine: (unit) => stationOf(unit) < LINE,
      moverIn: (state) =>
        state.phase === 'battle' && state.tasks.length === 0 && referee.phaseOf(state).actions.includes(rule)
          ? state.playing
          : null,
      evolve,
    };
  }

  /** All that depends on a unit's condition alone, which the computer asks for very often. */
  readonly drillOf = memoized((stance: Stance) => {
    const { rule, blocks } = this;
    const lengthFor = (it: Stance): number => clamp(valueFor(rule.distance, it), 0, 500);
    const pace = lengthFor(stance.given([['acted', 0]]));
    return {
      pace,
      allowance: lengthFor(stance),
      pivots: [] as number[],
      isHalted: stance.forbidden.includes(rule.name) || !isTrue(valueFor(rule.when, stance)),
      screens: isTrue(valueFor(blocks.screens, stance)),
      station: blocks.station ? valueFor(blocks.station, stance) : pace / this.slowest,
    };
  });

  private get slowest(): number {
    const { game, stances } = this.referee;
    const paces = game.troops.map((troop) => valueFor(this.rule.distance, stances.of(troop)));
    return 0.7 * Math.min(...paces.map((pace) => Math.max(1, pace)));
  }

  private groundOf({ table }: State): MarchGround {
    return this.referee.groundOf(table) as MarchGround;
  }

  private moveBarred(state: State, unit: Unit): Refusing | null {
    const { referee, rule } = this;
    if (this.drillOf(referee.conditionOf(unit)).isHalted) {
      const held = referee.game.markers.filter(
        (it) => unit.markers.includes(it.name) && it.forbids.includes(rule.name),
      );
      return held.length > 0
        ? refuse('halted', `A unit that is ${listed(held.map(({ name }) => name))} cannot move.`, 'markers')
        : refuse('halted', `The rule for "${rule.name}" does not let ${unit.name} move now.`, 'movement');
    }
    return unit.side === state.playing && (unit.turn.finished || !referee.isOrderedByCard(state, unit))
      ? refuse('finished', `${unit.name} can be given no order now.`, 'turn')
      : null;
  }

  /** It is laid out for the stands that it brought. */
  shapeFor(stance: Stance): Shape {
    const rule = this.blocks.formations[stance.condition.facts.get(FORMATION) ?? 0] ?? this.blocks;
    const count = (value: number): number => clamp(roundedDown(value), 1, MOST_STANDS);
    const files = count(valueFor(rule.files, stance));
    const ranks = count(valueFor(rule.ranks, stance, files));
    const [width, depth] = [rule.width, rule.depth].map((it) =>
      roundInches(clamp(valueFor(it, stance, files, ranks), GAME_LIMITS.narrowest, GAME_LIMITS.widest)),
    ) as [number, number];
    return { files, ranks, width, depth, hollow: rule.hollow };
  }

  shapeOf(unit: Unit): Shape {
    return this.shapeFor(this.referee.conditionOf(unit));
  }

  /** The formations that troops can ever be in. */
  formationsFor(stance: Stance): string[] {
    return this.blocks.formations.flatMap(({ name, when }) => (isTrue(valueFor(when, stance)) ? [name] : []));
  }

  /** The units that cut a line of sight from this one. */
  screensFrom(state: State, viewer: Unit, target?: Unit): Unit[] {
    return state.units.filter(
      (it) =>
        isFighting(it) &&
        it.id !== viewer.id &&
        it.id !== target?.id &&
        this.drillOf(this.referee.conditionOf(it)).screens,
    );
  }

  /** What stands in the way of a shot. An enemy in contact is always in sight. */
  obstructionTo(
    state: State,
    unit: Unit,
    target: Unit,
    range: number,
    isAllRound: boolean,
  ): 'range' | 'arc' | 'sight' | null {
    if (areInContact(unit, target))
      return isAllRound || contactOf(unit, target) || contactOf(target, unit)?.arc === 'front' ? null : 'arc';
    const [{ skyline }, screens] = [this.groundOf(state), this.screensFrom(state, unit, target)];
    if (!isAllRound) return SIGHTINGS[sighting(skyline, unit, target, range, screens)];
    if (gapBetween(unit, target) > range) return 'range';
    return seesAllRound(skyline, unit, target, screens) ? null : 'sight';
  }

  standsUnder(unit: Unit, centre: Point, radius: number): number {
    return distanceTo(unit, centre) > radius
      ? 0
      : standsUnder(
          { ...unit, files: this.shapeOf(unit).files },
          unit.fielded,
          unit.strength,
          centre,
          radius,
        );
  }
}

/** Those of a block's stands whose middles lie under a round template. Its losses thin them evenly. */
export function standsUnder(
  block: Block & { files: number },
  fielded: number,
  left: number,
  centre: Point,
  radius: number,
): number {
  const { files, width, depth } = block;
  const ranks = Math.ceil(fielded / files);
  const under = Array.from({ length: fielded }, (_, at) =>
    pointFrom(
      block,
      (0.5 - (Math.floor(at / files) + 0.5) / ranks) * depth,
      (((at % files) + 0.5) / files - 0.5) * width,
    ),
  ).filter((stand) => distance(stand, centre) < radius - 0.01);
  return Math.ceil((under.length * left) / fielded);
}

/** Null for a game whose units do not march. */
export const marchingIn = memoized((referee: Referee): Marching | null => {
  const [{ blocks }, rule] = [referee.game, marchOf(referee.game)];
  return blocks && rule ? new Marching(referee, blocks, rule) : null;
});
