import { Dice } from '../core/dice/dice';
import { KeyedSource } from '../core/dice/keyed';
import { branch, positionOf, type DicePosition } from '../core/dice/seeded';
import type { BattlePlan } from '../core/rules/battle-plan';
import type { PlanPart, Tactics, Playable } from '../core/rules/computer-play';
import { evolveAll, viewOf } from '../core/rules/play';
import type { Game } from '../core/rules/rules';
import type { SideId } from '../core/side';
import type { Temperament } from '../core/temperament';

/** The clock and the user, as a thinker hears of them. A simulation has neither, so there a seed always repeats. */
export interface Limits {
  /** True once he has been told to move now. */
  isCutShort?(): boolean;
  /** Throws if he has been thinking for too long. */
  checkTime?(): void;
}

/** A sample that takes this many steps is judged where it has got to. */
const LONGEST_SAMPLE = 2000;

/** A rule set with no tactics of its own is searched from its candidates, and played to the end. */
function plainTactics<G extends Game>(rules: Playable<G>): Omit<Tactics<G>, 'explain' | 'handicaps'> {
  return {
    parts: (view, side) => [{ vary: () => rules.candidates(view, side) }],
    evaluate: () => 0.5,
    isExchangeOver: () => false,
    isSearchOver: () => false,
    samples: 16,
    stepsPerPart: 5000,
  };
}

/** The events of a computer player's own order. That the rules refuse it is a fault of his. */
export function eventsOfOwn<G extends Game>(
  rules: Playable<G>,
  state: G['state'],
  action: G['action'],
  dice: Dice,
): G['event'][] {
  const decision = rules.decide(state, action, dice);
  if ('refusal' in decision) throw new Error(`Its ${action.type} was refused: ${decision.refusal.message}`);
  return decision.events;
}

/** One side's look into the future from one choice. It has only that side's view, and dice of its own. */
export class Lookahead<G extends Game> {
  /** The steps of play that it has spent. */
  spent = 0;
  readonly tactics: Omit<Tactics<G>, 'explain' | 'handicaps'>;
  private readonly origin: DicePosition;
  /** The plain plan that each other side is taken to have. */
  private readonly guessed = new Map<SideId, BattlePlan>();

  constructor(
    private readonly rules: Playable<G>,
    private readonly view: G['state'],
    private readonly side: SideId,
    private readonly dice: Dice,
    private readonly temperament: Temperament | undefined,
    private readonly limits: Limits,
    private readonly plan: BattlePlan | undefined,
  ) {
    this.tactics = rules.tactics ?? plainTactics(rules);
    const { total } = dice.roll({ name: 'foresight', side: null, roller: null, sides: 2 ** 30 });
    this.origin = branch(positionOf('foresight'), total);
  }

  get isCutShort(): boolean {
    return this.limits.isCutShort?.() ?? false;
  }

  opening(): G['action'] {
    return this.byDoctrine(this.view, this.side, this.dice, this.plan, this.temperament);
  }

  parts(): PlanPart<G>[] {
    return this.tactics.parts(this.view, this.side, this.plan);
  }

  /** A plan's worth one exchange ahead: the mean of a few samples, or of one where no die came into it. */
  weigh(plan: G['action'], withAnswer: boolean): number {
    const { samples, isExchangeOver, isAnswerOver = isExchangeOver } = this.tactics;
    let sum = 0;
    for (let sample = 0; sample < samples; sample++) {
      const { worth, rolled } = this.playAhead(plan, sample, withAnswer ? isAnswerOver : isExchangeOver);
      if (!rolled && sample === 0) return worth;
      sum += worth;
    }
    return sum / samples;
  }

  /** A plan's worth in one game played well ahead. Samples of the same number meet the same luck. */
  search(plan: G['action'], sample: number): number {
    return this.playAhead(plan, sample, this.tactics.isSearchOver).worth;
  }

  private byDoctrine(
    view: G['state'],
    side: SideId,
    dice: Dice,
    plan?: BattlePlan,
    temperament?: Temperament,
  ): G['action'] {
    return (this.tactics.opening ?? this.rules.drilled)(view, side, dice, temperament, plan);
  }

  /** A side's choice in a game that is played ahead. `plans` holds each side's plan as it goes. */
  private foreseen(state: G['state'], side: SideId, dice: Dice, plans: Map<SideId, BattlePlan>): G['action'] {
    const view = viewOf(this.rules, state, side);
    const held = plans.get(side) ?? (side === this.side ? this.plan : this.guessed.get(side));
    const character = { temperament: held?.temperament, isSimple: true };
    const plan = this.tactics.commander?.review(view, side, held, character, dice);
    if (plan) plans.set(side, held ? plan : { ...plan, midway: false });
    if (plan && !held) this.guessed.set(side, { ...plan, midway: false });
    return this.byDoctrine(view, side, dice, plans.get(side));
  }

  private playAhead(
    plan: G['action'],
    sample: number,
    isOver: Tactics<G>['isSearchOver'],
  ): { worth: number; rolled: boolean } {
    this.limits.checkTime?.();
    const { rules, side } = this;
    const source = new KeyedSource(branch(this.origin, sample));
    const dice = new Dice(source, this.dice.houseRules);
    const from = rules.secrecy?.imagine(this.view, side, dice) ?? this.view;
    const plans = new Map<SideId, BattlePlan>();
    let state = this.taken(from, plan, dice);
    for (let steps = 0; ; steps++) {
      this.spent++;
      const pending = rules.pending(state);
      const rolled = source.used || from !== this.view;
      if (pending.kind === 'over') return { worth: this.result(state), rolled };
      if (steps >= LONGEST_SAMPLE || isOver(from, state))
        return {
          worth: this.tactics.evaluate(state, side, this.temperament, plans.get(side) ?? this.plan),
          rolled,
        };
      const chooser = pending.kind === 'choice' ? pending.sides[0] : undefined;
      state =
        chooser === undefined
          ? evolveAll(rules, state, rules.step(state, dice))
          : this.taken(state, this.foreseen(state, chooser, dice, plans), dice);
    }
  }

  private taken(state: G['state'], action: G['action'], dice: Dice): G['state'] {
    return evolveAll(this.rules, state, eventsOfOwn(this.rules, state, action, dice));
  }

  private result(state: G['state']): number {
    const own = this.tactics.resultOf?.(state, this.side);
    if (own !== undefined) return own;
    const { winner } = this.rules.outcome(state);
    return winner === null ? 0.5 : Number(winner === this.side);
  }
}
