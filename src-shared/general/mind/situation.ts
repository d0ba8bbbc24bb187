// The table as the general sees it at the start of a turn.
import { seededDice, type Dice } from '../../core/dice/dice';
import { present } from '../../core/refusal';
import type { Temperament } from '../../core/temperament';
import { best, total } from '../../core/totals';
import type { TroopKind } from '../../rosters/troop-kinds';
import {
  columnOf,
  givesCover,
  isBadGoing,
  placeName,
  rowOf,
  stepsBetween,
  terrainOf,
  wayBetween,
  zonesAround,
  type Ground,
  type Zone,
} from '../ground';
import { isModern, needsGoodGoing, styleOf, type Style } from '../periods';
import type { Piece, Task } from '../record/entries';
import { isOnTable, shareLeft, unitsOf, type Placed, type State, type Unit } from '../record/state';

/** Roughly what each kind counts for in a fight, under any rules. */
const WEIGHTS: Record<TroopKind, number> = {
  foot: 3,
  'light-foot': 1.5,
  shooters: 2.5,
  horse: 3.5,
  'light-horse': 2,
  guns: 2,
  armour: 4.5,
  monsters: 4.5,
  flyers: 2.5,
  leader: 1,
  baggage: 0.2,
};

export function powerOf(units: readonly Unit[]): number {
  return total(units, (unit) => WEIGHTS[unit.kind] * shareLeft(unit));
}

export function isFighter({ kind }: Pick<Unit, 'kind'>): boolean {
  return kind !== 'leader' && kind !== 'baggage';
}

const TITLED =
  /^(general|marshal|colonel|major|captain|commander|lord|king|queen|prince|duke|sir|chief) \p{L}/iu;

/** "your Hoplites" or "his Lancers". One of his leaders who has a name of his own goes by that. */
export function called(unit: Pick<Unit, 'name' | 'army' | 'kind' | 'member'>): string {
  if (unit.army === 'enemy' && unit.kind === 'leader' && (unit.member?.isHero || TITLED.test(unit.name)))
    return unit.name;
  return `${unit.army === 'mine' ? 'your' : 'his'} ${unit.name.replace(/^the /i, '')}`;
}

/** Each purpose has dice of its own in each turn, so an undo does not change his mind. */
export function diceFor(seed: string, turn: number, purpose: string): Dice {
  return seededDice(`${seed} ${turn} ${purpose}`);
}

export class Situation {
  readonly ground: Ground;
  readonly character: Temperament;
  readonly isModern: boolean;
  /** Those that stand on the table as themselves. */
  readonly his: Placed<Unit>[];
  readonly yours: Placed<Unit>[];
  private readonly wording: number;

  constructor(
    readonly state: State,
    readonly turn: number,
  ) {
    this.ground = state.setup.ground;
    this.character = state.deployment.character;
    this.isModern = isModern(state.setup.period);
    this.his = unitsOf(state, 'enemy').filter(isOnTable);
    this.yours = unitsOf(state, 'mine').filter(isOnTable);
    this.wording = turn + diceFor(state.seed, 0, 'wording').pick([0, 1, 2, 3, 4, 5]);
  }

  dice(purpose: string): Dice {
    return diceFor(this.state.seed, this.turn, purpose);
  }

  /** One of several ways to put an order: never the same two turns running, and the same for all units in one turn. */
  say(...ways: [string, ...string[]]): string {
    return ways[this.wording % ways.length] ?? ways[0];
  }

  place(zone: Zone): string {
    return placeName(this.ground, zone);
  }

  styleOf(unit: Unit): Style {
    return styleOf(unit, this.state.setup.period);
  }

  /** A blind does what the unit under it is to do, and a dummy has a task of its own. */
  taskOf({ id, hides = id }: Piece): Task {
    return present(
      this.state.plan.tasks.find(({ unit }) => unit === hides),
      'task',
    );
  }

  yoursIn(zone: Zone): Placed<Unit>[] {
    return this.yours.filter((unit) => unit.zone === zone);
  }

  hisIn(zone: Zone): Placed<Unit>[] {
    return this.his.filter((unit) => unit.zone === zone);
  }

  /** How many zones off your nearest unit is. */
  gapAt(zone: Zone): number {
    return Math.min(...this.yours.map((unit) => stepsBetween(zone, unit.zone)));
  }

  hasCover(zone: Zone): boolean {
    return givesCover(terrainOf(this.ground, zone));
  }

  /** Whether the armies have come to blows. */
  get hasMet(): boolean {
    const isHurt = (unit: Unit): boolean => shareLeft(unit) < 0.75;
    return this.his.some(({ zone }) => this.gapAt(zone) === 0) || [...this.his, ...this.yours].some(isHurt);
  }

  /** The next zone on the way. One who goes round keeps to the column that he is making for. */
  stepTowards(from: Zone, goal: Zone, kind: TroopKind): Zone {
    if (stepsBetween(from, goal) <= 1) return goal;
    const nearer = zonesAround(this.ground, from).filter(
      (zone) => stepsBetween(zone, goal) < stepsBetween(from, goal),
    );
    const trouble = (zone: Zone): number =>
      needsGoodGoing(kind) && isBadGoing(terrainOf(this.ground, zone)) ? 0.2 : 0;
    return (
      best(nearer, (zone) => -wayBetween(zone, goal) - 0.5 * wayBetween(from, zone) - trouble(zone)) ?? goal
    );
  }

  /** A zone beside this one, no further forward, that has none of your units in it. */
  refugeFrom(zone: Zone): Zone | undefined {
    const free = zonesAround(this.ground, zone).filter(
      (it) => rowOf(it) >= rowOf(zone) && this.yoursIn(it).length === 0,
    );
    return best(
      free,
      (it) => 2 * rowOf(it) - Math.abs(columnOf(it) - columnOf(zone)) + Number(this.hasCover(it)) / 2,
    );
  }
}
