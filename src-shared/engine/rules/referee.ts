import { memoized } from '../../core/memoized';
import { present, Refused } from '../../core/refusal';
import { listed } from '../../core/words';
import type { Block } from '../../space/block';
import { arcOf } from '../../space/contact';
import { cellsOf } from '../../space/grid';
import type { Point } from '../../space/pose';
import type { Table } from '../../space/terrain';
import type { Formula, Situation } from '../file/formula';
import {
  formulasOf,
  formulasOfRoll,
  type ActionRule,
  type CardRule,
  type PhaseRule,
  type TestRule,
  type Troop,
  type WrittenGame,
} from '../file/game';
import { footprintIn } from '../file/table-size';
import { GridGround } from '../ground/grid-ground';
import type { Ground, Mover } from '../ground/ground';
import { OpenGround } from '../ground/open-ground';
import { TerrainRules } from '../ground/terrain-rules';
import { factFindersOf, factsOfCard, type FactFinder } from './circumstances';
import { Stances, type Stance } from './stance';
import { QUALITIES, type Cause, type State, type Unit } from './state';

const NONE: readonly number[] = [];
const FRONT = 0;
export const FLANK = 1;
const REAR = 2;

function formulasOfAction(action: ActionRule): Formula[] {
  const lengths =
    action.kind === 'move'
      ? [action.distance]
      : action.kind === 'attack'
        ? [action.range === 'contact' ? [] : action.range, action.area ?? []].flat()
        : [];
  return [action, action.attempt ?? []]
    .flat()
    .flatMap((it) => [it.when, ...('rolls' in it ? formulasOf(it) : [])])
    .concat(lengths);
}

function formulasOutsideAttacks({ actions, tests, order, melee, cards }: WrittenGame): Formula[] {
  return [
    ...actions.filter(({ kind }) => kind !== 'attack').flatMap(formulasOfAction),
    ...tests.flatMap((test) => [test.when, ...formulasOf(test)]),
    ...('roll' in order ? formulasOfRoll(order.roll) : []),
    ...('passes' in order ? [order.passes] : []),
    ...(melee ? [melee.score] : []),
    ...(cards?.pack ?? []).map(({ orders }) => orders),
  ];
}

function everyFormula(game: WrittenGame): Formula[] {
  return [
    ...formulasOutsideAttacks(game),
    ...game.actions.filter(({ kind }) => kind === 'attack').flatMap(formulasOfAction),
    ...game.reactions.map(({ when }) => when),
  ];
}

/** A written game made ready to play. It reads the table for the formulas, and keeps what can be kept between battles. */
export class Referee {
  readonly terrain: TerrainRules;
  readonly stances: Stances;
  /** Every name that any formula reads. */
  readonly namesRead: ReadonlySet<string>;
  readonly activationTests: readonly TestRule[];
  readonly groundOf: (table: Table) => Ground;
  private readonly troops: ReadonlyMap<string, Troop>;
  readonly hasTransports: boolean;
  private readonly readsNearest: boolean;
  private readonly factFinders: readonly FactFinder[];

  constructor(readonly game: WrittenGame) {
    this.terrain = new TerrainRules(game);
    this.namesRead = new Set(
      everyFormula(game).flatMap(({ names }) =>
        names.flatMap(({ of, name }) => (of === 'rolls' ? [] : [name])),
      ),
    );
    this.readsNearest = formulasOutsideAttacks(game).some(({ names }) =>
      names.some(({ of, name }) => of === 'battle' && name === 'distance'),
    );
    this.stances = new Stances(game, this.terrain.open, {
      engaged: this.namesRead.has('engaged'),
      support: this.namesRead.has('support'),
    });
    this.troops = new Map(game.troops.map((troop) => [troop.name, troop]));
    this.factFinders = factFindersOf(game, this.namesRead, (unit) => this.conditionOf(unit));
    this.hasTransports = game.actions.some(({ kind }) => kind === 'board');
    this.activationTests = game.tests.filter(({ at }) => at === 'activation');
    this.groundOf = memoized((table: Table) =>
      table.grid
        ? new GridGround(table, this.terrain, cellsOf(table.grid))
        : new OpenGround(table, this.terrain, footprintIn(game)),
    );
  }

  /** Whether any formula reads what depends on the rest of the battle. */
  get hasFacts(): boolean {
    return this.factFinders.length > 0;
  }

  troopNamed(name: string): Troop {
    const troop = this.troops.get(name);
    if (troop) return troop;
    throw new Refused(
      'unknown-troop',
      `${this.game.name} has no troop type "${name}". The types are ${listed([...this.troops.keys()])}.`,
    );
  }

  actionNamed(name: string): ActionRule {
    return (
      this.game.actions.find((action) => action.name === name) ?? present<ActionRule>(null, `action ${name}`)
    );
  }

  testNamed(name: string): TestRule {
    return present(
      this.game.tests.find((test) => test.name === name),
      `test ${name}`,
    );
  }

  phaseOf({ stage }: State): PhaseRule {
    return this.game.phases[stage] as PhaseRule;
  }

  moverOf({ units }: State, unit: Unit): Mover {
    return { unit, units, travel: this.terrain.travelOf(this.troopNamed(unit.troop.name)) };
  }

  /** What the unit is, without regard to where it stands. */
  conditionOf({ troop, strength, markers, quality, hero }: Unit): Stance {
    const experience = quality === 'trained' ? 0 : QUALITIES.indexOf(quality) - 1;
    return this.stances.of(
      this.troopNamed(troop.name),
      strength,
      this.stances.bitsOf(markers),
      experience,
      hero?.rank ?? 0,
    );
  }

  /** The same, with its card, the auras that it is in, and the like. */
  conditionIn(state: State, unit: Unit): Stance {
    if (!this.hasFacts) return this.conditionOf(unit);
    const ground = this.groundOf(state.table);
    return this.conditionOf(unit).given(this.factFinders.flatMap((find) => find(state, unit, ground)));
  }

  stanceOf(state: State, unit: Unit): Stance {
    const ground = this.groundOf(state.table);
    const { reads } = this.stances;
    let engaged = false;
    let support = 0;
    if (reads.engaged || reads.support) {
      const { id, side } = unit;
      for (const other of state.units) {
        if (other.side !== side)
          engaged ||=
            reads.engaged && other.status === 'fighting' && ground.isWithin(unit, other, ground.contact);
        else if (
          reads.support &&
          other.status === 'fighting' &&
          other.id !== id &&
          ground.isWithin(unit, other, ground.beside)
        )
          support++;
      }
    }
    return this.conditionIn(state, unit).at(ground.siteAt(unit), unit.turn.moved, engaged, support);
  }

  /** Those of the two units in an action, as its cause has them. */
  stancesFor(state: State, unit: Unit, target: Unit | null, cause?: Cause): [Stance, Stance | null] {
    const [own, other] = [this.stanceOf(state, unit), target && this.stanceOf(state, target)];
    return [
      cause === 'reaction' ? own.given([['reacting', 1]]) : own,
      cause === 'area' && other ? other.given([['splashed', 1]]) : other,
    ];
  }

  /** Which of the target's arcs a place is in. */
  arcOf(target: Block, from: Point): number {
    if (!this.game.facing) return FRONT;
    const arc = arcOf(target, from);
    return arc === 'front' ? FRONT : arc === 'rear' ? REAR : FLANK;
  }

  /** For an action or a test that has no target. Its `distance` is that to the nearest enemy. */
  situationOf(state: State, unit: Unit, stance: Stance = this.stanceOf(state, unit)): Situation {
    const ground = this.groundOf(state.table);
    const enemies = this.readsNearest
      ? state.units.filter(({ side, status }) => side !== unit.side && status === 'fighting')
      : null;
    const distance = enemies?.length ? Math.min(...enemies.map((enemy) => ground.distance(unit, enemy))) : 0;
    return situation(stance, null, distance, FRONT, state.turn);
  }

  /** For a roll that reads no unit. Any stance has the options, and can be given the side's card. */
  situationOfSide(card: CardRule | undefined, turn: number): Situation {
    return situation(
      this.stances.of(this.game.troops[0] as Troop).given(factsOfCard(card)),
      null,
      0,
      0,
      turn,
    );
  }

  attackSituation(state: State, unit: Unit, target: Unit, cause?: Cause): Situation {
    const distance = this.groundOf(state.table).distance(unit, target);
    return situation(
      ...this.stancesFor(state, unit, target, cause),
      distance,
      this.arcOf(target, unit),
      state.turn,
    );
  }
}

export function situation(
  unit: Stance | null,
  target: Stance | null,
  distance: number,
  arc: number,
  turn: number,
): Situation {
  return {
    unit: unit?.values ?? NONE,
    target: target?.values ?? NONE,
    rolls: NONE,
    distance,
    flank: Number(arc === FLANK),
    rear: Number(arc === REAR),
    turn,
  };
}
