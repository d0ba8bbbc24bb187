// What one of his units has before it, and the means of putting an order to it.
import { best } from '../../core/totals';
import { isBadGoing, rowOf, stepsBetween, terrainOf, wayBetween, type Zone } from '../ground';
import { isFast, needsGoodGoing, shoots, type Style } from '../periods';
import type { Deed, Order, Task } from '../record/entries';
import { shareLeft, type Placed, type Unit } from '../record/state';
import { called, isFighter, type Situation } from './situation';

/** An order that hangs on something which only the player can see. */
interface Fork {
  question: string;
  /** The questions that weigh most are the ones that he asks. */
  weight: number;
  yes: Deed;
  no: Deed;
  /** The order if it is not asked: the likelier deed, in words that cover both. */
  either: Deed;
}

export type Decision = Deed | Fork;

export function unasked(decision: Decision): Deed {
  return 'question' in decision ? decision.either : decision;
}

/** How much troops of one style like a target of another. Any other pair is 0. */
const APPETITES: Partial<Record<Style, Partial<Record<Style, number>>>> = {
  melee: { skirmish: -0.8, shock: -0.5, missile: 0.5, guns: 0.5, armour: -1.5, flyer: -1.5 },
  firing: { armour: -2, guns: 0.3 },
  missile: { shock: 0.5, flyer: 0.5, skirmish: -0.3, armour: -2 },
  skirmish: { guns: 0.8, melee: 0.5, baggage: 3.2, shock: -0.5, armour: -2.5 },
  shock: { guns: 1.2, missile: 1.2, skirmish: 0.6, shock: 0.4, baggage: 2.7, armour: -2.5, flyer: -1.5 },
  armour: { armour: 1.5, guns: 0.6, flyer: -1.5 },
  guns: { melee: 0.5, firing: 0.5, shock: 0.4, skirmish: -0.8, armour: -1.5, flyer: -1 },
  flyer: { guns: 1.5, missile: 0.5, baggage: 3.2, flyer: 1 },
};

const HAND_TO_HAND: readonly Deed['order'][] = ['charge', 'fight'];

const TANK_KILLERS =
  /anti.?tank|\bpak|\bat\b|p(oun)?de?r|\b88|tank hunter|bazooka|panzerschreck|piat|lascannon|missile/i;

export class Outlook {
  readonly style: Style;
  readonly task: Task;
  /** Your units in its own zone. */
  readonly here: Placed<Unit>[];
  /** Its orders so far, the latest first. */
  readonly earlier: Order[];

  /** @param given the orders that other units have had already this turn */
  constructor(
    readonly seen: Situation,
    readonly unit: Placed<Unit>,
    private readonly given: readonly Deed[] = [],
  ) {
    this.style = seen.styleOf(unit);
    this.task = seen.taskOf(unit);
    this.here = seen.yoursIn(unit.zone);
    const { turns, orders } = seen.state;
    this.earlier = [...turns.slice(0, -1).flatMap((turn) => turn.orders), ...orders]
      .filter((order) => order.unit === unit.id)
      .reverse();
  }

  get name(): string {
    return called(this.unit);
  }

  /** The period's word for going in hand to hand. */
  get charge(): string {
    return this.seen.isModern ? 'assault' : 'charge';
  }

  get shoot(): string {
    return this.seen.isModern || this.seen.state.setup.period === 'musket' ? 'fire on' : 'shoot at';
  }

  get killsTanks(): boolean {
    return TANK_KILLERS.test(this.unit.name);
  }

  /** For how many turns running it has had one of these orders, against this target if one is given. */
  turnsAt(orders: readonly Deed['order'][], target?: Unit): number {
    const other = this.earlier.findIndex(
      (it) => !orders.includes(it.order) || (target && it.target !== target.id),
    );
    return other < 0 ? this.earlier.length : other;
  }

  /** Whether a friend has been told to go in against this unit. */
  isTaken(foe: Unit): boolean {
    return this.given.some(({ order, target }) => target === foe.id && HAND_TO_HAND.includes(order));
  }

  /** A unit stays with one that it is fighting. It keeps shooting at one for a while, but not into a melee. */
  private loyaltyTo(foe: Unit): number {
    if (this.turnsAt(HAND_TO_HAND, foe) > 0) return 2.5;
    const isInMelee = this.seen.state.orders.some(
      ({ order, target }) => target === foe.id && HAND_TO_HAND.includes(order),
    );
    const turns = this.turnsAt(['shoot', 'skirmish', 'hold', 'advance', 'flank'], foe);
    return (turns === 0 ? 0 : turns < 3 ? 0.7 : -0.5) - (isInMelee && shoots(this.style) ? 1.5 : 0);
  }

  /** Those of your units that are no more than so many zones away. */
  within(steps: number): Placed<Unit>[] {
    return this.seen.yours.filter(({ zone }) => stepsBetween(zone, this.unit.zone) <= steps);
  }

  /** The target that suits it best: near, weak, not taken by a friend, and for choice the one that it had. */
  preyAmong(foes: readonly Placed<Unit>[]): Placed<Unit> | undefined {
    const { seen, unit, style } = this;
    const reach = style === 'guns' || style === 'flyer' ? 1.1 : 2.5;
    return best(foes, (foe) => {
      const theirs = seen.styleOf(foe);
      const usual = APPETITES[style]?.[theirs] ?? 0;
      return (
        (theirs === 'armour' && this.killsTanks ? 2.5 : usual) +
        (isFighter(foe) ? 0 : -3) +
        (1 - shareLeft(foe)) +
        this.loyaltyTo(foe) -
        (style === 'shock' && seen.hasCover(foe.zone) ? 1.5 : 0) -
        0.5 * this.given.filter(({ target }) => target === foe.id).length -
        reach * wayBetween(unit.zone, foe.zone)
      );
    });
  }

  /** "your Hoplites", and where they are if that is in another zone. */
  aimAt(foe: Placed<Unit>): string {
    return foe.zone === this.unit.zone ? called(foe) : `${called(foe)} at ${foe.zone}`;
  }

  stepTo(goal: Zone): Zone {
    return this.seen.stepTowards(this.unit.zone, goal, this.unit.kind);
  }

  /** "towards the hill at B2", or round it if it cannot go through. */
  wayTo(goal: Zone): string {
    const next = this.stepTo(goal);
    const goesRound = needsGoodGoing(this.unit.kind) && isBadGoing(terrainOf(this.seen.ground, next));
    const isAtStream =
      terrainOf(this.seen.ground, this.unit.zone) === 'stream' && rowOf(next) < rowOf(this.unit.zone);
    const over = isAtStream && this.unit.kind !== 'flyers' ? 'over the stream and ' : '';
    return `${over}${goesRound ? 'round' : 'towards'} ${this.seen.place(next)}`;
  }

  /** An order that leaves it in its zone. */
  stay(order: Deed['order'], words: string, target?: Unit): Deed {
    const { zone, progress } = this.unit;
    return { order, words, target: target?.id ?? null, aim: null, zone, progress };
  }

  /** An order that takes it a turn's march towards the goal. `pace` is a share of its usual one. */
  go(order: Deed['order'], words: string, goal: Zone, target?: Unit, pace: number = 1): Deed {
    const { unit, seen } = this;
    const next = this.stepTo(goal);
    if (next === unit.zone) return this.stay(order, words, target);
    const { crossing } = seen.state.setup;
    const marched = unit.progress + pace * (unit.kind === 'flyers' ? crossing : isFast(unit.kind) ? 1.5 : 1);
    const [zone, progress] =
      marched >= crossing ? [next, Math.min(0.5, marched - crossing)] : [unit.zone, marched];
    return { order, words, target: target?.id ?? null, aim: next, zone, progress };
  }
}
