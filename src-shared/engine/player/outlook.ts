import type { BattlePlan } from '../../core/rules/battle-plan';
import type { SideId } from '../../core/side';
import { standingsOf } from '../../kit/bodies/outcome';
import { isPrize } from '../../kit/opponent/field';
import { weightsOf } from '../../kit/opponent/prospects';
import { isErrand, taskOf } from '../../kit/opponent/tasks';
import { verdictOf } from '../../kit/victory';
import type { Block } from '../../space/block';
import { arcOf } from '../../space/contact';
import { distance, type Point } from '../../space/pose';
import type { Ground } from '../ground/ground';
import type { Referee } from '../rules/referee';
import type { Stance } from '../rules/stance';
import type { State, Unit } from '../rules/state';
import type { Arsenal, Knowledge, Profile } from './knowledge';
import { TRIFLE, type Exchange } from './worth';

/** An enemy on the table. Its stance there is worked out only if it comes into the reckoning. */
export interface Foe {
  unit: Unit;
  /** As if it stood alone in the open. */
  plain: Profile;
  placed: Profile | null;
  /** How far off it could strike in its next turn. */
  reach: number;
}

export interface Strike {
  foe: Foe;
  exchange: Exchange;
  gain: number;
}

/** Where a unit is making for, and how far short of it it would stop. */
export interface Goal {
  at: Point;
  short: number;
  foe: Foe | null;
  /** It is a place to hold, or an edge to leave by. */
  isErrand: boolean;
}

/** The weight of an enemy's attack on a place against one's own from it, before the battle grows urgent. */
const CAUTION = 0.4;
/** An even exchange is worth making, or equal armies would never fight. */
const APPETITE = 1.12;

/** One side's reading of the battle as it stands. */
export class Outlook {
  readonly referee: Referee;
  readonly ground: Ground;
  readonly foes: Foe[] = [];
  readonly isAhead: boolean;
  /** From 0 to 1: how much it needs to force the matter. */
  readonly urgency: number;
  readonly caution: number;
  private readonly appetite: number;

  constructor(
    readonly knowledge: Knowledge,
    readonly state: State,
    readonly side: SideId,
    /** Left out for the enemy, whose plan is not known. */
    readonly plan?: BattlePlan,
    private mood: number = 0,
  ) {
    this.referee = knowledge.referee;
    this.ground = this.referee.groundOf(state.table);
    for (const unit of state.units) {
      if (unit.side === side || unit.status !== 'fighting') continue;
      const plain = this.profileOf(unit);
      this.foes.push({
        unit,
        plain,
        placed: null,
        reach: plain.range + (knowledge.strikesOnTheMove && plain.range >= 0 ? plain.pace : 0),
      });
    }
    const taste = weightsOf(plan?.temperament);
    this.isAhead = isAhead(state, side);
    this.urgency = this.isAhead ? 0 : Math.min(1, (2 * state.turn) / state.turnLimit);
    this.caution = CAUTION * taste.taken * (1 - 0.9 * this.urgency);
    const desperation = this.isAhead ? 0 : (state.turn / state.turnLimit) ** 4;
    this.appetite = (APPETITE + 0.4 * desperation) * Math.sqrt(taste.dealt / taste.taken);
  }

  /** From 0 to 1, to part choices that are about equal. Always taking the first would favour one edge of the table. */
  whim(): number {
    this.mood = Math.imul(this.mood, 0x2c9277b5);
    return (this.mood >>> 8) / 2 ** 24;
  }

  /** As if it stood alone in the open. */
  profileOf(unit: Unit): Profile {
    return this.knowledge.profileOf(this.referee.conditionIn(this.state, unit));
  }

  placed(foe: Foe): Profile {
    return (foe.placed ??= this.knowledge.profileOf(this.roughStanceOf(foe.unit, foe.plain.stance)));
  }

  /** `condition` is the unit's stance alone in the open. */
  roughStanceOf(unit: Unit, condition: Stance): Stance {
    const { ground, referee, state } = this;
    const { reads } = referee.stances;
    let support = 0;
    let engaged = false;
    if (reads.support || reads.engaged) {
      for (const other of state.units) {
        if (other.status !== 'fighting' || other === unit) continue;
        if (other.side === unit.side)
          support += Number(ground.roughDistance(unit, other) <= ground.beside + 0.2);
        else engaged ||= reads.engaged && ground.isWithin(unit, other, ground.contact);
      }
    }
    return condition.at(ground.roughSiteAt(unit), unit.turn.moved, engaged, support);
  }

  gainOf({ dealt, taken }: Exchange): number {
    return this.appetite * dealt - taken + TRIFLE;
  }

  /** Whether terrain and facing allow an attack at this distance. */
  canSee(from: Block, to: Block, gap: number, attack: Exchange['attack']): boolean {
    if (attack.range === 'contact') return true;
    return (
      (!this.referee.game.facing || arcOf(from, to) === 'front') &&
      (gap <= this.ground.contact || this.ground.roughlySees(from, to))
    );
  }

  /** What one attack on a foe from a place would gain. Null unless that is more than `floor`. */
  strikeOn(
    foe: Foe,
    own: Profile,
    at: Block,
    gap: number,
    arsenal: Arsenal,
    floor: number = 0,
  ): Strike | null {
    if (gap > own.range || arsenal.attacks.length === 0) return null;
    const placed = this.placed(foe).stance;
    const stance: Stance =
      gap <= this.ground.contact && !placed.engaged ? placed.at(placed.site, placed.moved, true) : placed;
    const exchange = this.knowledge.exchange(
      own,
      arsenal,
      stance,
      gap,
      this.referee.arcOf(foe.unit, at),
      this.state.turn,
    );
    const gain = exchange ? this.gainOf(exchange) * (this.isPrize(foe.unit) ? 2 : 1) : 0;
    return exchange && gain > floor && this.canSee(at, foe.unit, gap, exchange.attack)
      ? { foe, exchange, gain }
      : null;
  }

  /** Whether the battle turns on its leader's life. */
  isPrize(unit: Unit): boolean {
    return isPrize(this.state, unit);
  }

  goalOf(unit: Unit, own: Profile): Goal | null {
    const task = this.plan && taskOf(this.plan, unit);
    if (!task?.to || task.role === 'strike') return this.quarryOf(unit, own, task?.to);
    const short = task.role === 'exit' ? -1 : (task.within ?? 0) / this.ground.scale;
    return { at: task.to, short, foe: null, isErrand: isErrand(task) };
  }

  /** The foe that promises most for the march that it would take, and that is near the point of the attack. */
  private quarryOf(unit: Unit, own: Profile, aim: Point | undefined): Goal | null {
    const { knowledge, ground } = this;
    const march = 2.5 * Math.max(own.pace, 1) * ground.scale;
    let goal: Goal | null = null;
    let highest = -Infinity;
    for (const foe of this.foes) {
      const exchange = knowledge.anywhere(own, foe.plain.stance);
      const promise = exchange
        ? Math.max(-1, Math.min(1.5, this.gainOf(exchange) / knowledge.worth.scale))
        : -1;
      const appeal =
        promise +
        Number(this.isPrize(foe.unit)) -
        (distance(unit, foe.unit) + (aim ? distance(aim, foe.unit) / 3 : 0)) / march +
        0.02 * this.whim();
      if (appeal <= highest) continue;
      highest = appeal;
      goal = { at: foe.unit, short: exchange?.distance ?? ground.contact, foe, isErrand: false };
    }
    return goal;
  }
}

/** Whether it would win if the battle ended now. */
function isAhead(state: State, side: SideId): boolean {
  if (state.victory.some(({ kind }) => kind !== 'break'))
    return verdictOf(state.victory, standingsOf(state), true)?.winner === side;
  let [ownLeft, own, otherLeft, other] = [0, 0, 0, 0];
  for (const { side: whose, strength, fielded } of state.units) {
    if (whose === side) {
      ownLeft += strength;
      own += fielded;
    } else {
      otherLeft += strength;
      other += fielded;
    }
  }
  return ownLeft * other > otherLeft * own;
}
