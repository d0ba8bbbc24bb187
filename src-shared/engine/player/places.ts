import { taskOf } from '../../kit/opponent/tasks';
import { blockAt, type Block } from '../../space/block';
import { settled } from '../../space/grid';
import { bearing, distance, type Point } from '../../space/pose';
import { enemiesMet } from '../rules/offers';
import type { Stance } from '../rules/stance';
import type { Unit } from '../rules/state';
import type { Arsenal, Profile } from './knowledge';
import type { Foe, Goal, Outlook, Strike } from './outlook';

/** What a place is worth to a unit. `strike` is what it could still do from there in this turn, and `standing` the rest. */
export interface PlaceWorth {
  at: Block;
  /** It is a cell, or against an enemy, so the unit must stand just so. Any other place is only a direction. */
  exact: boolean;
  standing: number;
  strike: Strike | null;
  threat: number;
}

/** Next turn's attack from a place, against this turn's. */
const NEXT_TURN = 0.45;
/** An attack that an enemy has yet to move up for, against one that he can make where he is. */
const COMING = 0.6;
/** In usual attacks: a full move towards the goal, and one towards a place that the scenario names. */
const [APPROACH, ERRAND] = [0.35, 0.9];

const MOST_WEIGHED = 4;

function nearestOf(foes: readonly Foe[], unit: Unit): Foe[] {
  const gaps = Float64Array.from(foes, (foe) => distance(unit, foe.unit));
  const limit = gaps.toSorted()[MOST_WEIGHED - 1] as number;
  return foes.filter((_, at) => (gaps[at] as number) <= limit);
}

/** Weighs the places that one unit might go to. */
export class Places {
  readonly goal: Goal | null;
  /** The foes that could matter anywhere within its reach. */
  readonly near: Foe[];
  /** Places are weighed against only these of them. */
  private readonly nearest: Foe[];
  private readonly own: Profile;
  /** The friends that it might come to stand beside. */
  private readonly friends: Unit[];
  private readonly readsMoved: boolean;
  private known: Stance | undefined;
  private readonly way: ((place: Point) => number) | null;
  private readonly pull: number;
  private readonly caution: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly unit: Unit,
    reach: number,
  ) {
    const { knowledge, referee, ground, state, isAhead, urgency } = outlook;
    const own = outlook.profileOf(unit);
    const goal = outlook.goalOf(unit, own);
    this.goal = goal;
    this.own = own;
    this.readsMoved = referee.namesRead.has('moved');
    this.near = outlook.foes.filter(
      (foe) => ground.roughDistance(unit, foe.unit) <= reach + Math.max(own.range, foe.reach) + ground.slack,
    );
    this.nearest = this.near.length > MOST_WEIGHED ? nearestOf(this.near, unit) : this.near;
    this.friends =
      referee.stances.reads.support && this.near.length > 0
        ? state.units.filter(
            (it) =>
              it.side === unit.side &&
              it !== unit &&
              it.status === 'fighting' &&
              ground.roughDistance(unit, it) <= reach + ground.beside + ground.slack,
          )
        : [];
    this.way = goal && reach > 0 ? ground.wayTo(referee.moverOf(state, unit).travel, unit, goal.at) : null;
    const isPrize = outlook.isPrize(unit);
    const keenness = goal?.isErrand
      ? ERRAND
      : isPrize
        ? 0.1 * APPROACH
        : APPROACH * (isAhead ? 0.6 : 1 + urgency);
    this.pull = (keenness * knowledge.worth.scale) / Math.max(1, reach);
    const isShy = outlook.plan && taskOf(outlook.plan, unit).role === 'harass';
    this.caution = isPrize ? 1.5 : outlook.caution * (isShy ? 2 : 1);
  }

  /** The places that are worth weighing for a move of this length. */
  within(allowance: number, arsenal: Arsenal): PlaceWorth[] {
    const {
      unit,
      goal,
      outlook: { ground, referee, state },
    } = this;
    const mover = referee.moverOf(state, unit);
    const places: PlaceWorth[] = [];
    const add = (at: Block, touching: Foe | null): void => {
      if (at.x !== unit.x || at.y !== unit.y || at.facing !== unit.facing)
        places.push(this.weigh(at, true, arsenal, touching));
    };
    for (const stop of goal
      ? ground.stops(mover, allowance, goal.at, goal.short + (goal.foe ? unit.width : 0))
      : [])
      add(this.standingAt(stop), null);
    if (state.table.grid || (arsenal.attacks.length === 0 && unit.turn.taken.length > 0)) return places;
    for (const foe of this.nearest) {
      if (distance(unit, foe.unit) > allowance + unit.width + unit.depth) continue;
      for (const { x, y, facing } of ground.contacts(mover, foe.unit, allowance))
        add({ x, y, facing, width: unit.width, depth: unit.depth }, foe);
    }
    return places;
  }

  /** A unit that goes there turns to the nearest foe that matters, or else to its goal. */
  private standingAt(place: Point): Block {
    const { unit, nearest: near, outlook } = this;
    let facing = unit.facing;
    if (outlook.referee.game.facing) {
      let towards: Point | undefined = this.goal?.at;
      let least = Infinity;
      for (const foe of near) {
        const gap = distance(place, foe.unit) - (foe === this.goal?.foe ? 1 : 0);
        if (gap >= least) continue;
        least = gap;
        towards = foe.unit;
      }
      if (towards && distance(place, towards) > 0.1) facing = bearing(place, towards);
      if (outlook.state.table.grid)
        return blockAt(unit, settled(outlook.state.table, { x: place.x, y: place.y, facing }));
    }
    return { x: place.x, y: place.y, facing, width: unit.width, depth: unit.depth };
  }

  /** `arsenal` has the attacks that it could still make in this turn. On open ground, `touching` is a foe that it is set against. */
  weigh(at: Block, moved: boolean, arsenal: Arsenal, touching: Foe | null = null): PlaceWorth {
    const { outlook, nearest: near } = this;
    const { knowledge, ground } = outlook;
    let strike: Strike | null = null;
    let next = 0;
    let threat = 0;
    if (near.length > 0) {
      const stance = at === this.unit ? this.stance : this.stanceAt(at, moved, touching);
      const own = knowledge.profileOf(stance);
      const rested = moved && this.readsMoved ? knowledge.profileOf(stance.at(stance.site, false)) : own;
      const isSame = rested === own && arsenal === knowledge.everything;
      const range = Math.max(own.range, rested.range);
      for (const foe of near) {
        const limit = Math.max(range, foe.reach);
        const gap =
          foe === touching
            ? ground.contact
            : at === this.unit
              ? this.gapTo(foe, limit)
              : ground.roughDistance(at, foe.unit);
        if (gap > limit) continue;
        if (gap <= range) {
          const now = outlook.strikeOn(foe, own, at, gap, arsenal, isSame ? next : (strike?.gain ?? 0));
          strike = now ?? strike;
          next =
            (isSame ? now : outlook.strikeOn(foe, rested, at, gap, knowledge.everything, next))?.gain ?? next;
        }
        if (gap <= foe.reach) threat += this.threatFrom(foe, rested, at, gap);
      }
      threat = Math.min(threat, 1.5 * stance.condition.strength);
    }
    return {
      at,
      exact: touching !== null || outlook.state.table.grid !== undefined,
      strike,
      threat,
      standing: NEXT_TURN * next - this.caution * threat - this.pull * this.farness(at, next > 0),
    };
  }

  /** As it stands. */
  get stance(): Stance {
    return (this.known ??= this.outlook.referee.stanceOf(this.outlook.state, this.unit));
  }

  /** Exact wherever that could decide an attack. */
  gapTo({ unit: enemy }: Foe, limit: number): number {
    const { ground } = this.outlook;
    const rough = ground.roughDistance(this.unit, enemy);
    return rough <= ground.contact + ground.slack || Math.abs(rough - this.own.range) <= ground.slack
      ? ground.distanceWithin(this.unit, enemy, limit)
      : rough;
  }

  private stanceAt(at: Block, moved: boolean, touching: Foe | null): Stance {
    const { ground, referee } = this.outlook;
    let support = 0;
    for (const friend of this.friends) if (ground.roughDistance(at, friend) <= ground.beside + 0.2) support++;
    const engaged =
      referee.stances.reads.engaged &&
      (touching !== null || this.near.some((foe) => ground.roughDistance(at, foe.unit) <= ground.contact));
    if (!referee.hasFacts) return this.own.stance.at(ground.roughSiteAt(at), moved, engaged, support);
    const { state } = this.outlook;
    const charged = this.unit.turn.charged || enemiesMet(referee, state, this.unit, at).length > 0;
    const there = { ...this.unit, ...at, turn: { ...this.unit.turn, charged } };
    return referee.conditionIn(state, there).at(ground.roughSiteAt(at), moved, engaged, support);
  }

  private threatFrom(foe: Foe, own: Profile, at: Block, gap: number): number {
    const { outlook } = this;
    const { knowledge, referee, state } = outlook;
    if (gap <= foe.plain.range) {
      const exchange = knowledge.exchange(
        outlook.placed(foe),
        knowledge.everything,
        own.stance,
        gap,
        referee.arcOf(at, foe.unit),
        state.turn,
      );
      if (exchange && outlook.canSee(foe.unit, at, gap, exchange.attack))
        return Math.max(0, exchange.dealt - exchange.taken);
    }
    if (!knowledge.strikesOnTheMove || gap > foe.plain.range + foe.plain.pace || foe.plain.pace === 0)
      return 0;
    const exchange = knowledge.anywhere(foe.plain, own.stance);
    return exchange ? COMING * Math.max(0, exchange.dealt - exchange.taken) : 0;
  }

  /** Once within its range, it goes on only to get a shot. */
  private farness(at: Block, hasTarget: boolean): number {
    const { way, goal, outlook } = this;
    if (!way || !goal) return 0;
    const length = way(at) - (goal.foe && outlook.ground.contact === 0 ? at.depth : 0);
    return (
      Math.max(0, length - goal.short) + (hasTarget || !goal.foe ? 0 : 0.5 * Math.min(length, goal.short))
    );
  }
}
