import type { Dice } from '../../../core/dice/dice';
import { chanceThat, meanOf, oddsOf, type Odds } from '../../../core/dice/odds';
import type { HouseRule } from '../../../core/dice/roll';
import { unitOf } from '../../../kit/forces';
import { meleeAround } from '../../../kit/melee';
import type { Pose } from '../../../space/pose';
import { work } from '../magic/effects';
import { rollToInvoke } from '../magic/miracles';
import type { Power } from '../magic/powers';
import { hasDouble, rollToCast, rollToCounter } from '../magic/wizardry';
import { movement } from '../movement/movement';
import { attacksOf } from '../rules/attacks';
import { strike } from '../rules/blows';
import { rollWillpower } from '../rules/courage';
import type { Event, Meeting } from '../rules/events';
import { Recorder } from '../rules/evolve';
import { loose, volleysOf } from '../rules/missiles';
import type { Shock } from '../rules/options';
import { obey, orderBarred } from '../rules/orders';
import type { Command, State, Unit, Volley } from '../rules/state';
import { heroWith, isHero, unitsInTurn } from '../rules/units';

type HouseRules = readonly HouseRule[];

/** How the turn will go if these orders are all obeyed, and neither magic nor missiles upset anything. */
export interface TurnForecast {
  /** Once the orders are in force, before anyone shoots. */
  ordered: State;
  /** As the melees begin. */
  after: State;
  paths: Map<string, Pose[]>;
  meetings: Meeting[];
  volleys: Volley[];
}

export function foresee(view: State, commands: readonly Command[]): TurnForecast {
  const recorder = new Recorder({ ...view, commands: [...commands] });
  for (const { id } of unitsInTurn(view)) {
    const command = commands.find(({ unit, stage }) => unit === id && stage !== 'obeyed');
    const unit = unitOf(recorder.state, id);
    if (command && !orderBarred(recorder.state, unit, command.order))
      obey(recorder, unit, command.order, null);
  }
  const ordered = recorder.state;
  movement(recorder);
  const paths = new Map<string, Pose[]>();
  const extend = (unit: string, poses: readonly Pose[]): unknown =>
    paths.set(unit, [...(paths.get(unit) ?? []), ...poses]);
  for (const event of recorder.events) {
    if (event.type === 'regimentsMoved') for (const { unit, path } of event.marches) extend(unit, path);
    else if (event.type === 'unitDriven' || event.type === 'heroDetached') extend(event.unit, [event.to]);
  }
  const meetings = recorder.events.filter((event) => event.type === 'unitCharged');
  return { ordered, after: recorder.state, paths, meetings, volleys: volleysOf(ordered) };
}

function chanceToPass(roll: (dice: Dice) => { passed: boolean | null }, houseRules: HouseRules): number {
  return chanceThat(
    oddsOf((dice) => roll(dice).passed, { houseRules }),
    Boolean,
  );
}

/** A hero needs no roll for what he does himself. */
export function chanceOfOrder(view: State, unit: Unit, houseRules: HouseRules): number {
  const hero = isHero(unit) ? undefined : heroWith(view, unit);
  return hero ? chanceToPass((dice) => rollWillpower(view, hero, 'order', dice), houseRules) : 1;
}

export function chanceOfPrayer(view: State, hero: Unit, power: Power, houseRules: HouseRules): number {
  return chanceToPass((dice) => rollToInvoke(view, hero, power, dice), houseRules);
}

export function chanceOfCounter(wizard: Unit, total: number, houseRules: HouseRules): number {
  return chanceToPass((dice) => rollToCounter(wizard, total, dice), houseRules);
}

export function castingOdds(
  wizard: Unit,
  power: Power,
  count: number,
  houseRules: HouseRules,
): { cast: number; double: number } {
  const odds = oddsOf(
    (dice) => {
      const roll = rollToCast(wizard, power, count, dice);
      return { cast: roll.passed === true, double: hasDouble(roll) };
    },
    { houseRules },
  );
  return { cast: chanceThat(odds, ({ cast }) => cast), double: chanceThat(odds, ({ double }) => double) };
}

export interface MeleeForecast {
  win: number;
  draw: number;
  lose: number;
  dealt: number;
  taken: number;
}

/** The chance of each total, from 0 up. */
type Spread = number[];

function added(a: Spread, b: Spread, most: number = Infinity): Spread {
  const sum: Spread = Array<number>(Math.min(most, a.length + b.length - 2) + 1).fill(0);
  a.forEach((first, i) =>
    b.forEach(
      (second, j) => (sum[Math.min(most, i + j)] = (sum[Math.min(most, i + j)] ?? 0) + first * second),
    ),
  );
  return sum;
}

/** One round of the melee that a unit is in. Each attack's odds come from rolling it; attacks are independent, so they add. */
export function meleeForecast(state: State, id: string, houseRules: HouseRules): MeleeForecast | null {
  const { side } = unitOf(state, id);
  const bodies = meleeAround(state, unitOf(state, id));
  const attacks = bodies.flatMap((body) => attacksOf(state, body));
  if (attacks.length === 0) return null;
  const damageTo = (target: Unit): Spread =>
    attacks
      .filter((attack) => attack.target === target)
      .reduce<Spread>(
        (sum, { stroke, dice: count }) => {
          const odds = oddsOf((dice) => strike(stroke, count, dice).damage, { houseRules });
          const most = Math.max(...odds.outcomes.map(({ outcome }) => outcome));
          const spread = Array.from({ length: most + 1 }, (_, damage) =>
            chanceThat(odds, (it) => it === damage),
          );
          return added(sum, spread, target.vigor);
        },
        [1],
      );
  const targets = [...new Set(attacks.map(({ target }) => target))];
  const [taken = [], dealt = []] = [true, false].map((own) =>
    targets
      .filter((target) => (target.side === side) === own)
      .reduce<Spread>((sum, target) => added(sum, damageTo(target)), [1]),
  );
  // A side that is wiped out has lost, however little Vigor it had left to lose.
  const [ourEnd, theirEnd] = [true, false].map((own) => {
    const hurt = targets.filter((target) => (target.side === side) === own);
    const all = bodies.every((body) => (body.side === side) !== own || hurt.includes(body));
    return all ? hurt.reduce((sum, { vigor }) => sum + vigor, 0) : Infinity;
  });
  const leadAt = (ours: number, theirs: number): number =>
    Number(ours === theirEnd) - Number(theirs === ourEnd) || ours - theirs;
  const chance = (holds: (lead: number) => boolean): number =>
    dealt.reduce(
      (sum, first, i) =>
        taken.reduce((more, second, j) => more + (holds(leadAt(i, j)) ? first * second : 0), sum),
      0,
    );
  const mean = (spread: Spread): number => spread.reduce((sum, share, damage) => sum + share * damage, 0);
  return {
    win: chance((lead) => lead > 0),
    draw: chance((lead) => lead === 0),
    lose: chance((lead) => lead < 0),
    dealt: mean(dealt),
    taken: mean(taken),
  };
}

/** What becomes of one target. */
export interface Fate {
  /** Negative for damage. */
  vigor: number;
  result: 'none' | 'hurt' | Shock | 'broken' | 'held' | 'helped' | 'lost';
}

function fateOf(before: Unit, { state, events }: Recorder): Fate {
  const after = unitOf(state, before.id);
  const own = events.filter(
    (event): event is Extract<Event, { unit: string }> => 'unit' in event && event.unit === before.id,
  );
  const vigor = after.vigor - before.vigor;
  const is = (result: Fate['result']): Fate => ({ vigor, result });
  if (after.status === 'lost') return is('lost');
  if (after.broken && !before.broken) return is('broken');
  const driven = own.find((event) => event.type === 'unitDriven');
  if (driven) return is(driven.flight === 'retreat' ? 'retreat' : 'fall-back');
  if (own.some(({ type }) => type === 'unitDisrupted')) return is('disrupted');
  if (after.turn.entangled && !before.turn.entangled) return is('held');
  if (vigor > 0 || own.some(({ type }) => type === 'conditionChanged')) return is('helped');
  return is(vigor < 0 ? 'hurt' : 'none');
}

function fateOdds(
  state: State,
  target: Unit,
  befall: (recorder: Recorder, dice: Dice) => void,
  houseRules: HouseRules,
): Odds<Fate> {
  return oddsOf(
    (dice) => {
      const recorder = new Recorder(state);
      befall(recorder, dice);
      return fateOf(target, recorder);
    },
    { houseRules, paths: 6000, samples: 1000 },
  );
}

export function volleyForecast(state: State, volley: Volley, houseRules: HouseRules): Odds<Fate> {
  return fateOdds(
    state,
    unitOf(state, volley.target),
    (recorder, dice) => loose(recorder, volley, null, dice),
    houseRules,
  );
}

/** What a power does to one target if it works, cast with this total. Any splash is left out. */
export function powerForecast(
  state: State,
  hero: Unit,
  power: Power,
  target: Unit,
  total: number,
  houseRules: HouseRules,
): Odds<Fate> {
  const { effect } = power;
  const alone = effect.kind === 'firepower' ? { ...power, effect: { ...effect, splash: undefined } } : power;
  return fateOdds(
    state,
    target,
    (recorder, dice) => work(recorder, hero, alone, target, total, dice),
    houseRules,
  );
}

export function meanChange(odds: Odds<Fate>): number {
  return meanOf(odds, ({ vigor }) => vigor);
}
