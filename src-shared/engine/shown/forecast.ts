import type { Dice } from '../../core/dice/dice';
import { chanceThat, meanOf, oddsOf, widestMargin, type Odds } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { listed, sentenceCase, signed } from '../../core/words';
import { isTrue } from '../file/formula';
import type { ActionRule, AttackRule, SelfRule } from '../file/game';
import { partyOf, resolveIn } from '../rules/attacks';
import { needsAttempt } from '../rules/deeds';
import type { Referee } from '../rules/referee';
import { makeRoll, NO_EFFECT, OWN_PLUS, TOO_MANY, type Resolution } from '../rules/resolve';
import type { Cause, Effect, State, Unit } from '../rules/state';
import { effectAsSeen } from './seen-effect';

interface Share {
  label: string;
  chance: number;
  tone: 'good' | 'fair' | 'plain' | 'bad';
}

/** The chances of an action, before the dice of any test that it leads to. */
export interface Forecast {
  /** From the best for the unit to the worst. They add up to 1. */
  shares: Share[];
  dealt: number;
  taken: number;
  /** The chances that the target is the worse for it, and that the unit is. */
  win: number;
  lose: number;
  /** The names of the modifiers that are sure to apply. */
  modifiers: string[];
  exact: boolean;
  margin: number;
}

/** A forecast is wanted while the pointer moves, so a huge one is sampled. */
const LIMITS = { paths: 6000, samples: 2000 };
/** With more kinds of outcome than this, they are told in less detail. */
const MOST_SHARES = 6;

type Subject = Pick<Unit, 'strength' | 'markers'>;

/** What a result comes to, in a few words, and how grave it is. With a `band` over 1, losses are told in ranges of so many. */
export function fateOf(
  { strength, markers }: Subject,
  { loses, retreats, withdraws, turns, forms, adds = {}, gets, clears, takes, chooses }: Effect,
  band: number,
): { words: string; weight: number } {
  if (loses >= strength) return { words: 'destroyed', weight: loses + 1 };
  const [got, cleared] = [
    gets.filter((it) => !markers.includes(it)),
    clears.filter((it) => markers.includes(it) && !gets.includes(it)),
  ];
  const others = [
    ...(retreats > 0 || withdraws ? [turns ? 'put to flight' : 'driven back'] : []),
    ...(forms === undefined ? [] : [`in ${forms}`]),
    ...Object.entries(adds).map(([name, more]) => `${name} ${signed(more)}`),
    ...got,
    ...cleared.map((it) => `not ${it}`),
    ...takes.map((it) => `${it} test`),
    ...(chooses
      ? [
          listed(
            chooses.map(({ name }) => name),
            'or',
          ),
        ]
      : []),
  ];
  const least = Math.floor((loses - 1) / band) * band + 1;
  const most = Math.min(least + band, strength) - 1;
  const lost = `${most > least ? `${least} to ${most}` : least} lost`;
  const words = band > 1 && loses > 0 ? lost : listed([...(loses > 0 ? [lost] : []), ...others]);
  const weight = loses + 0.2 * (others.length - 2 * (cleared.length + Number(forms !== undefined)));
  return { words, weight };
}

function sharesOf(
  odds: Odds<Resolution['told']>,
  unit: Subject,
  target: Subject | null,
  band: number,
): Share[] {
  const told = odds.outcomes.map(({ outcome, chance }) => {
    const own = fateOf(unit, outcome.unit ?? NO_EFFECT, band);
    const other = target ? fateOf(target, outcome.target ?? NO_EFFECT, band) : { words: '', weight: 0 };
    const label =
      [other.words, own.words && (target ? `ours ${own.words}` : own.words)].filter(Boolean).join('; ') ||
      'no effect';
    const edge = other.weight - own.weight;
    const tone =
      edge < 0 && target
        ? 'bad'
        : !target && own.weight > 0
          ? own.weight >= 1
            ? 'bad'
            : 'fair'
          : edge >= 1 || (!target && edge > 0)
            ? 'good'
            : edge > 0
              ? 'fair'
              : 'plain';
    return { label: sentenceCase(label), chance, edge, tone } as const;
  });
  const groups = [
    ...Map.groupBy(
      told.toSorted((a, b) => b.edge - a.edge),
      ({ label }) => label,
    ),
  ];
  if (groups.length > MOST_SHARES && band < Math.max(unit.strength, target?.strength ?? 0))
    return sharesOf(odds, unit, target, Math.ceil(1.5 * band));
  return groups.map(([label, all]) => ({
    label,
    tone: all[0]?.tone ?? 'plain',
    chance: all.reduce((sum, { chance }) => sum + chance, 0),
  }));
}

export function forecastOf(
  run: (dice: Dice) => Resolution,
  unit: Subject,
  target: Subject | null,
  houseRules: readonly HouseRule[],
): Forecast {
  let modifiers: string[] | null = null;
  const odds = oddsOf(
    (dice) => {
      const { rolls, told } = run(dice);
      const applied = rolls
        .flatMap((roll) => roll.modifiers)
        .flatMap(({ reason, house }) =>
          house || reason === TOO_MANY || reason.endsWith(OWN_PLUS) ? [] : [reason],
        );
      modifiers = (modifiers ?? applied).filter((reason) => applied.includes(reason));
      return told;
    },
    { ...LIMITS, houseRules },
  );
  const edgeOf = (told: Resolution['told']): number =>
    (target ? fateOf(target, told.target ?? NO_EFFECT, 1).weight : 0) -
    fateOf(unit, told.unit ?? NO_EFFECT, 1).weight;
  return {
    shares: sharesOf(odds, unit, target, 1),
    dealt: meanOf(odds, (told) => told.target?.loses ?? 0),
    taken: meanOf(odds, (told) => told.unit?.loses ?? 0),
    win: chanceThat(odds, (told) => edgeOf(told) > 0),
    lose: chanceThat(odds, (told) => edgeOf(told) < 0),
    modifiers: [...new Set<string>(modifiers ?? [])],
    exact: odds.exact,
    margin: widestMargin(odds),
  };
}

export function forecastIn(
  referee: Referee,
  state: State,
  action: AttackRule | SelfRule,
  unit: Unit,
  target: Unit | null,
  houseRules: readonly HouseRule[],
  cause?: Cause,
): Forecast {
  const resolve = resolveIn(referee, state, action, unit, target, { cause });
  const run = (dice: Dice): Resolution => {
    const { told, ...rolled } = resolve(dice);
    const felt = (on: Unit | null, effect?: Effect): Effect | undefined =>
      on && effect ? effectAsSeen(referee, state, on, effect, dice) : effect;
    return { ...rolled, told: { unit: felt(unit, told.unit), target: felt(target, told.target) } };
  };
  return forecastOf(run, unit, target, houseRules);
}

/** The chance that a unit passes its roll to act, or null in a game that has none. */
export function chanceToActivate(
  referee: Referee,
  state: State,
  unit: Unit,
  houseRules: readonly HouseRule[],
): number | null {
  const { order } = referee.game;
  if (order.kind !== 'test') return null;
  const stance = referee.stanceOf(state, unit);
  const now = referee.situationOf(state, unit, stance);
  const passes = (dice: Dice): boolean =>
    isTrue(
      order.passes.value({
        ...now,
        rolls: [makeRoll(order.roll, now, dice, { unit: partyOf(unit, stance) }).value],
      }),
    );
  return chanceThat(oddsOf(passes, { ...LIMITS, houseRules }), Boolean);
}

/** The chance that an action's attempt is passed, or null if it needs none. A move has its `length`. */
export function chanceOfAttempt(
  referee: Referee,
  state: State,
  action: ActionRule,
  unit: Unit,
  target: Unit | null,
  houseRules: readonly HouseRule[],
  length?: number,
): number | null {
  if (!action.attempt || !needsAttempt(referee, state, action, unit, target, length)) return null;
  const run = resolveIn(referee, state, action.attempt, unit, target, { length });
  return chanceThat(
    oddsOf((dice) => run(dice).line !== null, { ...LIMITS, houseRules }),
    Boolean,
  );
}
