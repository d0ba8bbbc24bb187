import { blockAt, type Block } from '../../space/block';
import { settled } from '../../space/grid';
import { bearing, distance, type Point } from '../../space/pose';
import type { Unit } from '../rules/state';
import type { Arsenal, Profile } from './knowledge';
import type { Foe, Goal, Outlook, Strike } from './outlook';

/** What a place is worth to a unit. `strike` is what it could still do from there in this turn, and `standing` the rest. */
export interface PlaceWorth {
  at: Block;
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

/** Weighs the places that one unit might go to. */
export class Places {
  readonly goal: Goal | null;
  /** The foes that could matter anywhere within its reach. */
  readonly near: Foe[];
  private readonly way: ((place: Point) => number) | null;
  private readonly pull: number;
  private readonly caution: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly unit: Unit,
    reach: number,
  ) {
    const { knowledge, referee, ground, state, isAhead, urgency } = outlook;
    const own = knowledge.profileOf(referee.conditionOf(unit));
    const [goal, lunge] = [outlook.goalOf(unit, own), knowledge.strikesOnTheMove];
    this.goal = goal;
    this.near = outlook.foes.filter(({ unit: enemy, plain }) => {
      const limit = reach + Math.max(own.range, plain.range + (lunge ? plain.pace : 0));
      return ground.distanceWithin(unit, enemy, limit) <= limit;
    });
    this.way = goal && reach > 0 ? ground.wayTo(referee.moverOf(state, unit).travel, unit, goal.at) : null;
    const isPrize = outlook.isPrize(unit);
    const keenness = goal?.name
      ? ERRAND
      : isPrize
        ? 0.1 * APPROACH
        : APPROACH * (isAhead ? 0.6 : 1 + urgency);
    this.pull = (keenness * knowledge.worth.scale) / Math.max(1, reach);
    this.caution = isPrize ? 1.5 : outlook.caution;
  }

  /** A unit that goes there turns to the nearest foe that matters, or else to its goal. */
  standingAt(place: Point): Block {
    const { unit, near, outlook } = this;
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

  /** `arsenal` has the attacks that it could still make in this turn. */
  weigh(at: Block, moved: boolean, arsenal: Arsenal): PlaceWorth {
    const { outlook, near } = this;
    const { knowledge, referee, ground, state } = outlook;
    let strike: Strike | null = null;
    let next = 0;
    let threat = 0;
    if (near.length > 0) {
      const stance = referee.stanceOf(state, this.unit, at, moved);
      const own = knowledge.profileOf(stance);
      const rested =
        moved && referee.namesRead.has('moved') ? knowledge.profileOf(stance.at(stance.site, false)) : own;
      const isSame = rested === own && arsenal === knowledge.everything;
      for (const foe of near) {
        const limit = Math.max(own.range, rested.range, foe.plain.range + foe.plain.pace);
        const gap = ground.distanceWithin(at, foe.unit, limit);
        if (gap > limit) continue;
        const now = outlook.strikeOn(foe, own, at, gap, arsenal);
        if (now && now.gain > (strike?.gain ?? 0)) strike = now;
        next = Math.max(
          next,
          (isSame ? now : outlook.strikeOn(foe, rested, at, gap, knowledge.everything))?.gain ?? 0,
        );
        threat += this.threatFrom(foe, rested, at, gap);
      }
      threat = Math.min(threat, 1.5 * stance.condition.strength);
    }
    return {
      at,
      strike,
      threat,
      standing: NEXT_TURN * next - this.caution * threat - this.pull * this.farness(at, next > 0),
    };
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
