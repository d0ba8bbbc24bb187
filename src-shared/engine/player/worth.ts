import type { HouseRule } from '../../core/dice/roll';
import { total } from '../../core/totals';
import { isTrue, type Situation } from '../file/formula';
import { followUpOf, type ActionRule, type AttackRule, type Procedure, type Troop } from '../file/game';
import { obstructionIn } from '../rules/targets';
import { FLANK, situation, type Referee } from '../rules/referee';
import type { Stance } from '../rules/stance';
import type { Effect } from '../rules/state';
import { Outcomes, type Outcome } from './outcomes';

/** The mean harm that an attack does to its target, and to its maker. Both are in points of strength. */
export interface Exchange {
  attack: AttackRule;
  dealt: number;
  taken: number;
  distance: number;
}

/** The distances at which an attack is tried, to learn where it works. */
const DISTANCES = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 30, 36, 48];
const MOST_SAMPLED = 6;
/** Shares of a unit's full strength: for taking the last of it, which silences it. */
const KILL = 0.3;
/** Shares of a usual attack: for driving a unit back, and for keeping it from moving. */
const [RETREAT, HALT] = [0.08, 0.3];
/** The same, for making it turn its back. */
const FLIGHT = 1;
/** A counter is valued by what its tests make of so many points, and a point that is left over at this share of that. */
const [COUNTED, LEFT_OVER] = [4, 0.8];
/** The share of a marker's effect on one exchange that it is taken to be worth. */
const MARKER = 0.45;
/** A strike that does nobody any harm is still worth trying, since it may lead to something. */
export const TRIFLE = 1e-4;

/** What results are worth. It knows nothing of a game but what its rolls and results do when they are run. */
export class Worth {
  readonly attacks: readonly AttackRule[];
  readonly contact: number;
  /** What a usual attack gains. */
  readonly scale: number;
  /** Some of the game's troop types, against whom things are tried. */
  readonly rivals: readonly Stance[];
  private readonly outcomes: Outcomes;
  private readonly counters: ReadonlyMap<string, number>;
  private readonly readiness = new WeakMap<Stance, number>();
  private readonly tests = new Map<Stance, Map<string, number>>();

  constructor(
    private readonly referee: Referee,
    houseRules: readonly HouseRule[],
  ) {
    const { game, stances } = referee;
    const picked = game.phases.flatMap(({ actions }) => actions);
    const made = [...picked, ...picked.map((action) => followUpOf(game, action)), game.melee?.attack];
    this.attacks = [...new Set(made.filter((action) => action?.kind === 'attack'))];
    this.contact = game.table.grid ? 1 : 0;
    this.outcomes = new Outcomes(houseRules, game.table.grid !== undefined);
    const fielded = game.armies.flatMap(({ troops }) => troops.map(({ troop }) => troop));
    this.rivals = [...new Set<Troop>([...fielded, ...game.troops])]
      .slice(0, MOST_SAMPLED)
      .map((troop) => stances.of(troop));
    this.counters = new Map(game.counters.map(({ name }) => [name, this.harmOfCounter(name)]));
    const dealt = this.rivals
      .flatMap((unit) => this.rivals.map((target) => this.bestAnywhere(unit, target, false)?.dealt ?? 0))
      .filter((it) => it > 0);
    const usual = total(this.rivals, ({ condition }) => condition.strength) / this.rivals.length;
    this.scale =
      dealt.length > 0 ? Math.max(0.02 * usual, total(dealt, (it) => it) / dealt.length) : 0.2 * usual;
  }

  /** The best of some attacks at one distance, whether or not it is any good. Null if none can be made. */
  bestAt(
    attacks: readonly AttackRule[],
    unit: Stance,
    target: Stance,
    distance: number,
    arc: number,
    turn: number,
    whole = true,
  ): Exchange | null {
    const now = situation(unit, target, distance, arc, turn);
    let found: Exchange | null = null;
    for (const attack of attacks) {
      if (unit.forbidden.includes(attack.name) || obstructionIn(attack, now, this.contact)) continue;
      const outcomes = this.outcomes.of(attack, now, unit, target);
      const chance = this.chanceOfAttempt(attack, now, unit, target);
      const dealt = chance * total(outcomes, (it) => it.chance * this.harmTo(target, it.target, turn, whole));
      const taken = chance * total(outcomes, (it) => it.chance * this.harmTo(unit, it.unit, turn, whole));
      if (!found || dealt - taken > found.dealt - found.taken) found = { attack, dealt, taken, distance };
    }
    return found;
  }

  /** The chance that an action is carried out, once it is ordered. */
  chanceOfAttempt(
    { attempt }: ActionRule,
    now: Situation,
    unit: Stance,
    target: Stance | null = null,
  ): number {
    if (!attempt || !isTrue(attempt.when.value(now)) || unit.condition.facts.has('reacting')) return 1;
    return total(
      this.outcomes.of(attempt, now, unit, target),
      ({ chance, line }) => chance * Number(line !== null),
    );
  }

  /** The mean harm to a unit that an attack strikes, whether or not it could be aimed at it. */
  harmBy(attack: AttackRule, now: Situation, unit: Stance, struck: Stance): number {
    return total(
      this.outcomes.of(attack, now, unit, struck),
      (it) => it.chance * this.harmTo(struck, it.target, now.turn),
    );
  }

  outcomesIn(procedure: Procedure, now: Situation, unit: Stance, target: Stance | null): readonly Outcome[] {
    return this.outcomes.of(procedure, now, unit, target);
  }

  /** Those of an action on itself, or of a test. */
  outcomesOf(procedure: Procedure, unit: Stance, distance: number, turn: number): readonly Outcome[] {
    return this.outcomes.of(procedure, situation(unit, null, distance, 0, turn), unit, null);
  }

  /** The best that one could do to the other by choosing its place, from as far off as does nearly as well. */
  bestAnywhere(unit: Stance, target: Stance, whole = true): Exchange | null {
    const { game, namesRead } = this.referee;
    const turn = namesRead.has('turn') ? Math.ceil(game.turns / 2) : 1;
    const gainOf = ({ dealt, taken }: Exchange): number => dealt - taken;
    let found: Exchange | null = null;
    for (const distance of [this.contact, ...DISTANCES.filter((it) => it > this.contact)]) {
      const [own, other] = [unit, target].map((it) =>
        it.at(it.site, it.moved, distance === this.contact),
      ) as [Stance, Stance];
      let here = this.bestAt(this.attacks, own, other, distance, 0, turn, whole);
      if (game.facing && (!here || gainOf(here) <= 0))
        here = this.bestAt(this.attacks, own, other, distance, FLANK, turn, whole) ?? here;
      if (here && (!found || gainOf(here) >= gainOf(found) - 0.1 * Math.abs(gainOf(found))))
        found = found && gainOf(found) > gainOf(here) ? { ...(found as Exchange), distance } : here;
    }
    return found;
  }

  /** The mean harm that a unit does itself by an action or a test, which is below 0 where it does it good. */
  harmOf(procedure: Procedure, unit: Stance, distance: number, turn: number, whole = true): number {
    const now = situation(unit, null, distance, 0, turn);
    if (!isTrue(procedure.when.value(now))) return 0;
    return total(
      this.outcomes.of(procedure, now, unit, null),
      (it) => it.chance * this.harmTo(unit, it.unit, turn, whole),
    );
  }

  /** The chance that an action on itself leaves a unit with some stance. */
  chanceThat(
    procedure: Procedure,
    unit: Stance,
    distance: number,
    turn: number,
    holds: (after: Stance) => boolean,
  ): number {
    return total(
      this.outcomesOf(procedure, unit, distance, turn),
      (it) => it.chance * Number(it.unit.loses < unit.condition.strength && holds(unit.after(it.unit))),
    );
  }

  /** The furthest that one action takes it. */
  paceOf(unit: Stance, turn: number = 1): number {
    const now = situation(unit, null, 3, 0, turn);
    const paces = this.referee.game.actions.map((action) =>
      'distance' in action && !unit.forbidden.includes(action.name) && isTrue(action.when.value(now))
        ? action.distance.value(now)
        : 0,
    );
    return Math.max(0, ...paces);
  }

  /** Unless `whole`, only losses count. That is how the worth of markers is found, without going round in a circle. */
  harmTo(unit: Stance, effect: Effect, turn: number, whole = true): number {
    const { troop, strength } = unit.condition;
    if (effect.loses >= strength) return strength + KILL * troop.strength;
    if (effect.chooses) {
      const left = unit.after(effect);
      const least = Math.min(...effect.chooses.map((it) => this.harmTo(left, it.effect, turn, whole)));
      return least + this.harmTo(unit, { ...effect, chooses: undefined }, turn, whole);
    }
    const { retreats, withdraws, turns, gets, clears, takes, adds } = effect;
    if (retreats === 0 && gets.length + clears.length + takes.length === 0 && !withdraws && !adds)
      return effect.loses;
    const after = unit.after(effect);
    const tested = total(takes, (name) => this.harmOfTest(name, after, turn, whole));
    const counted = total(
      Object.entries(adds ?? {}),
      ([name, more]) => more * (this.counters.get(name) ?? 0),
    );
    if (!whole) return effect.loses + tested + counted;
    const crush = retreats > 0 && this.referee.game.retreat.blocked !== 'stops' ? 3 : 1;
    const driven = retreats > 0 || withdraws ? this.scale * (RETREAT * crush + (turns ? FLIGHT : 0)) : 0;
    const marked =
      after.condition.markers === unit.condition.markers
        ? 0
        : this.readinessOf(unit) - this.readinessOf(after);
    return effect.loses + tested + counted + driven + marked;
  }

  /** What the game's tests take from a unit for each point of a counter. */
  private harmOfCounter(name: string): number {
    const { tests } = this.referee.game;
    const lossWith = (count: number): number =>
      total(tests, (test) =>
        total(
          this.outcomesOf(test, (this.rivals[0] as Stance).given([[name, count]]), 1, 1),
          (it) => it.chance * it.unit.loses,
        ),
      );
    return (LEFT_OVER * (lossWith(COUNTED) - lossWith(0))) / COUNTED;
  }

  private harmOfTest(name: string, unit: Stance, turn: number, whole: boolean): number {
    if (this.tests.size > 50_000) this.tests.clear();
    let known = this.tests.get(unit);
    if (!known) this.tests.set(unit, (known = new Map()));
    const key = `${name} ${whole} ${this.referee.namesRead.has('turn') ? turn : 0}`;
    const harm = known.get(key) ?? this.harmOf(this.referee.testNamed(name), unit, 1, turn, whole);
    known.set(key, harm);
    return harm;
  }

  /** What its markers leave it good for: how it strikes and is struck, what the turn's tests do to it, and whether it can move. */
  private readinessOf({ condition: { troop, markers } }: Stance): number {
    const { stances, game } = this.referee;
    const unit = stances.of(troop, troop.strength, markers);
    let readiness = this.readiness.get(unit);
    if (readiness !== undefined) return readiness;
    const gain = (from: Stance, on: Stance): number => {
      const exchange = this.bestAnywhere(from, on, false);
      return exchange ? Math.max(0, exchange.dealt - exchange.taken / 2) : 0;
    };
    const fighting =
      total(this.rivals, (rival) => gain(unit, rival) - gain(rival, unit)) / this.rivals.length;
    const wasting = total(game.tests, (test) => (test.at ? this.harmOfTest(test.name, unit, 1, false) : 0));
    const pace = Math.min(1.5, this.paceOf(unit) / (this.paceOf(stances.of(troop)) || 1));
    readiness = MARKER * fighting - 1.5 * wasting + HALT * this.scale * pace;
    this.readiness.set(unit, readiness);
    return readiness;
  }
}
