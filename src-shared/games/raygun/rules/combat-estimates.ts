import { keyOfModifiers, meanOver, trialsUnder } from '../../../kit/trials';
import { clamp } from '../../../space/pose';
import {
  armorOf,
  distanceAt,
  meleeSalvo,
  salvoesOf,
  saveOf,
  toHit,
  type Salvo,
  type Stance,
} from './attacks';
import { attack } from './casualties';
import { dangerousIn, toughnessOf } from './ranks';
import { leadershipTest, tagsOf } from './rolls';
import type { Attack, Distance, State, Unit } from './state';
import { isTank } from './troops';

// What a unit's attacks are worth, in models. Units pick their targets by it, and the computer its moves.

/** What it is worth to Stun a tank, as a share of destroying it; and to suppress a unit, as a share of its models. */
const [STUN, PIN] = [0.25, 0.12];

export function chanceToFail({ options }: State, unit: Unit): number {
  return trialsUnder(options).mean(
    [unit.quality, unit.hero?.example],
    () => tagsOf(unit),
    (dice) => !dice.roll(leadershipTest(unit, 'suppression')).passed,
  );
}

/** The chance that at least so many of these dice pass. */
function chanceOfAtLeast(wanted: number, dice: number, each: number): number {
  let short = 0;
  let term = (1 - each) ** dice;
  for (let passed = 0; passed < Math.min(wanted, dice + 1); passed++) {
    short += term;
    term *= ((dice - passed) / (passed + 1)) * (each / (1 - each));
  }
  return Math.max(0, 1 - short);
}

/** Means that add up die by die. A tank's chances of staying whole and unshaken do so as their logarithms. */
type Effect = Record<'hits' | 'wounds' | 'whole' | 'unshaken', number>;

/** The real attack is run with one die and with two. Each further die adds what the second did. */
function effectsOf(
  state: State,
  unit: Unit,
  target: Unit,
  distance: Distance,
  at: number,
): { one: Effect; two: Effect } {
  const hit = toHit(state, unit, target, distance);
  const save = saveOf(state, unit, target, distance);
  const key = [distance, keyOfModifiers(hit.modifiers), save?.needs, keyOfModifiers(save?.modifiers)];
  if (isTank(target))
    key.push(at, armorOf(unit, target, distance), Number(target.unbuttoned), Number(target.stunned > 0));
  return trialsUnder(state.options).of(
    key,
    () => [tagsOf(unit), tagsOf(target)],
    (ways) => {
      const withDice = (thrown: number): Effect => {
        const made = ways((dice) =>
          attack(state, unit, target, distance, [{ dice: thrown, at, picks: false }], dice),
        );
        const logOf = (holds: (it: Attack) => boolean): number =>
          Math.log(Math.max(1e-6, meanOver(made, holds)));
        return {
          hits: meanOver(made, ({ hits }) => hits),
          wounds: meanOver(made, ({ wounds }) => wounds),
          whole: logOf((it) => it.tank !== 'destroyed'),
          unshaken: logOf((it) => it.tank === null),
        };
      };
      return { one: withDice(1), two: withDice(2) };
    },
  );
}

function worthOf(
  state: State,
  unit: Unit,
  target: Unit,
  distance: Distance,
  salvoes: readonly Salvo[],
): number {
  const sum: Effect = { hits: 0, wounds: 0, whole: 0, unshaken: 0 };
  let dice = 0;
  let picks = false;
  for (const salvo of salvoes) {
    if (salvo.dice === 0) continue;
    const { one, two } = effectsOf(state, unit, target, distance, salvo.at);
    const more = salvo.dice - 1;
    sum.hits += one.hits + more * (two.hits - one.hits);
    sum.wounds += one.wounds + more * (two.wounds - one.wounds);
    sum.whole += one.whole + more * (two.whole - one.whole);
    sum.unshaken += one.unshaken + more * (two.unshaken - one.unshaken);
    dice += salvo.dice;
    picks ||= salvo.picks;
  }
  if (dice === 0) return 0;
  const { tankWorth, suppressAt } = state.options;
  if (isTank(target)) {
    const whole = Math.exp(sum.whole);
    const shaken = target.stunned > 0 ? 0 : Math.max(0, whole - Math.exp(sum.unshaken));
    return tankWorth * (1 - whole + STUN * shaken);
  }
  const picked = picks && dangerousIn(target) ? 1.5 : 0;
  const pinned =
    distance === 'melee' || target.suppressed || target.doctrine === 'blood-oath'
      ? 0
      : chanceOfAtLeast(Math.ceil(target.strength / suppressAt), dice, Math.min(0.99, sum.hits / dice)) *
        chanceToFail(state, target);
  return Math.min(
    target.strength,
    sum.wounds / toughnessOf(target) + picked + PIN * pinned * target.strength,
  );
}

/** What a unit's fire is worth at a target that is in sight, so many inches off. */
export function fireWorth(state: State, unit: Unit, target: Unit, gap: number, stance?: Stance): number {
  return worthOf(state, unit, target, distanceAt(state, gap), salvoesOf(state, unit, target, gap, stance));
}

export function blowsWorth(state: State, unit: Unit, target: Unit): number {
  return worthOf(state, unit, target, 'melee', [meleeSalvo(unit)]);
}

/** What a unit gains by a round of melee, with the chance that the loser is overrun. */
export function meleeWorth(state: State, unit: Unit, enemy: Unit): number {
  const [dealt, taken] = [blowsWorth(state, unit, enemy), blowsWorth(state, enemy, unit)];
  if (isTank(unit) || isTank(enemy)) return dealt - taken;
  const lead = dealt * toughnessOf(enemy) - taken * toughnessOf(unit);
  const wins = clamp(0.5 + lead / 6, 0, 1);
  const overrun = (loser: Unit, lost: number): number => chanceToFail(state, loser) * (loser.strength - lost);
  return dealt - taken + wins * overrun(enemy, dealt) - (1 - wins) * overrun(unit, taken);
}
