import { memoized } from '../../core/memoized';
import { present } from '../../core/refusal';
import type { Block } from '../../space/block';
import { arcOf, contactOf, type Arc } from '../../space/contact';
import { cellsOf } from '../../space/grid';
import type { Point } from '../../space/pose';
import type { Table } from '../../space/terrain';
import { isTrue, type Situation } from '../file/formula';
import type { ActionRule, CardRule, PhaseRule, TestRule, Troop, WrittenGame } from '../file/game';
import { readsNearest, standingNamesRead } from '../file/names-read';
import { footprintIn } from '../file/table-size';
import { ABSENT } from '../file/values';
import { GridGround } from '../ground/grid-ground';
import type { Ground, Mover } from '../ground/ground';
import { MarchGround } from '../ground/march-ground';
import { OpenGround } from '../ground/open-ground';
import { TerrainRules } from '../ground/terrain-rules';
import { cardInPlay, factFindersOf, factsOfCard, ownFactFindersOf, type FactFinder } from './circumstances';
import { Stances, type Stance } from './stance';
import type { Cause, State, Unit } from './state';
import { Troops } from './troops';

const NONE: readonly number[] = [];
const FRONT = 0;
export const FLANK = 1;
const REAR = 2;

export function arcNumber(arc: Arc): number {
  return arc === 'front' ? FRONT : arc === 'rear' ? REAR : FLANK;
}

/** A written game made ready to play. It reads the table for the formulas, and keeps what can be kept between battles. */
export class Referee {
  readonly terrain: TerrainRules;
  readonly stances: Stances;
  /** The names that every game has, and that some formula of this one reads. */
  readonly namesRead: ReadonlySet<string>;
  readonly activationTests: readonly TestRule[];
  readonly groundOf: (table: Table) => Ground;
  /** What the unit is, without regard to where it stands. */
  readonly conditionOf: (unit: Unit) => Stance;
  readonly troops: Troops;
  private readonly hasOwnFacts: boolean;
  readonly hasTransports: boolean;
  private readonly readsNearest: boolean;
  private readonly factFinders: readonly FactFinder[];

  constructor(readonly game: WrittenGame) {
    this.terrain = new TerrainRules(game);
    this.namesRead = standingNamesRead(game);
    this.readsNearest = readsNearest(game);
    this.stances = new Stances(game, this.terrain.open, {
      engaged: this.namesRead.has('engaged'),
      support: this.namesRead.has('support'),
    });
    this.troops = new Troops(game);
    const own = ownFactFindersOf(this.namesRead);
    this.hasOwnFacts =
      own.length > 0 || this.namesRead.has('fielded') || game.counters.length > 0 || game.blocks !== null;
    this.conditionOf = this.hasOwnFacts
      ? memoized((unit: Unit) => {
          const plain = this.plainConditionOf(unit);
          return plain.given([
            ...own.map((find) => find(unit)),
            ...Object.entries(unit.counters),
            this.stances.formationFact(unit.formation),
            [ABSENT, plain.condition.troop.strength - unit.fielded],
          ]);
        })
      : (unit) => this.plainConditionOf(unit);
    this.factFinders = factFindersOf(game, this.namesRead, (unit) => this.conditionOf(unit));
    this.hasTransports = game.actions.some(({ kind }) => kind === 'board');
    this.activationTests = game.tests.filter(({ at }) => at === 'activation');
    this.groundOf = memoized((table: Table) =>
      table.grid
        ? new GridGround(table, this.terrain, cellsOf(table.grid))
        : new (game.blocks ? MarchGround : OpenGround)(table, this.terrain, footprintIn(game)),
    );
  }

  /** Whether any formula reads more of a unit than its type, its strength, its markers and its place. */
  get hasFacts(): boolean {
    return this.hasOwnFacts || this.factFinders.length > 0;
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
    return { unit, units, travel: this.terrain.travelOf(this.troops.of(unit.troop)) };
  }

  private plainConditionOf({ troop, strength, markers, quality, hero }: Unit): Stance {
    const experience = this.game.lists.qualities.indexOf(quality) - 1;
    return this.stances.of(
      this.troops.of(troop),
      strength,
      this.stances.bitsOf(markers),
      experience,
      hero?.rank ?? 0,
    );
  }

  /** Its condition with its card, the auras that it is in, and the like. */
  conditionIn(state: State, unit: Unit): Stance {
    if (this.factFinders.length === 0) return this.conditionOf(unit);
    const ground = this.groundOf(state.table);
    const facts = this.factFinders
      .flatMap((find) => find(state, unit, ground))
      .filter(([, value]) => value !== 0);
    return facts.length > 0 ? this.conditionOf(unit).given(facts) : this.conditionOf(unit);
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

  /** Its stance as one who attacks it meets it. */
  stanceAgainst(state: State, target: Unit, from: Point): Stance {
    const [stance, ground] = [this.stanceOf(state, target), this.groundOf(state.table)];
    return ground instanceof MarchGround ? stance.at(ground.siteAgainst(target, from)) : stance;
  }

  /** Those of the two units in an action, as its cause has them. */
  stancesFor(state: State, unit: Unit, target: Unit | null, cause?: Cause): [Stance, Stance | null] {
    const [own, other] = [this.stanceOf(state, unit), target && this.stanceAgainst(state, target, unit)];
    return [
      cause === 'reaction' ? own.given([['reacting', 1]]) : own,
      cause === 'area' && other ? other.given([['splashed', 1]]) : other,
    ];
  }

  /** Which of the target's arcs an attacker is in. For one who has marched into it, it is the edge that he is against. */
  arcOf(target: Block, from: Block): number {
    if (!this.game.facing) return FRONT;
    return arcNumber((this.game.blocks && contactOf(from, target)?.arc) ?? arcOf(target, from));
  }

  /** One that has begun to act goes on, though it has moved out of what the card covers. */
  isOrderedByCard(state: State, unit: Unit): boolean {
    const card = this.game.cards && cardInPlay(this.game, state, unit.side);
    const { activated, taken, moved } = unit.turn;
    return (
      !card ||
      activated ||
      taken.length > 0 ||
      moved ||
      isTrue(card.orders.value(this.situationOf(state, unit)))
    );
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
