// What a commander says of a unit's move: the task that it is doing, or the sign that weighed most in departing from it.
import type { BattlePlan, UnitTask } from '../../core/rules/battle-plan';
import type { Reason } from '../../core/rules/computer-play';
import { best, total } from '../../core/totals';
import { listed } from '../../core/words';
import { frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { distance } from '../../space/pose';
import { isFighting, nearestEnemy, unitOf, type TableState, type TableUnit } from '../forces';
import { frontsOf, isInMelee } from '../melee';
import { chargeWorth, type Estimates, type UnitIn } from './estimates';
import { readingsOf, type Reading } from './evaluation';
import type { Sign } from './signs';
import { taskOf } from './tasks';
import { GLANCED, WEIGHED } from './weights';

export interface Remark {
  /** How much it is worth saying. */
  weight: number;
  unit: TableUnit;
  /** Units that are said to be doing the same are named together. */
  says(names: string): string;
  other?: TableUnit | undefined;
  /** Some sign spoke for it. */
  weighed?: boolean;
}

/** What each role is about, where the unit moves and where it stays. */
function dutyOf({ role, place, to }: UnitTask, moves: boolean): [weight: number, says: Remark['says']] {
  switch (role) {
    case 'wing':
      return [2, (names) => `Sending ${names} ${to ? 'wide, to come round the flank' : 'in on the flank'}.`];
    case 'strike':
      return [moves ? 1.2 : 0, (names) => `Pressing on with ${names}: this is the main attack.`];
    case 'refused':
      return [1.6, (names) => `Keeping ${names} back, out of reach for as long as may be.`];
    case 'reserve':
      return [1.1, (names) => `Keeping ${names} in hand, as a reserve.`];
    case 'guard':
      return [0.5, (names) => `Keeping ${names} out of harm: the battle turns on them.`];
    case 'post':
      return moves
        ? [1.5, (names) => `Bringing ${names} into position${place ? ` by ${place}` : ''}.`]
        : [1, (names) => `Standing fast with ${names}: let them come to us.`];
    case 'seize':
    case 'exit':
      return [moves ? 2 : 0.9, (names) => `${moves ? 'Making for' : 'Holding'} ${place} with ${names}.`];
    case 'screen':
    case 'harass':
      return moves
        ? [0.8, (names) => `Moving ${names} to where they can shoot.`]
        : [0.7, (names) => `Halting ${names}, to shoot from where they are.`];
    case 'line':
      return [moves ? 1 : 0, (names) => `Advancing with ${names}, to come to grips.`];
  }
}

export function dutyInWords(task: UnitTask, moves: boolean, names: string): string {
  return dutyOf(task, moves)[1](names);
}

/** In rounds: a smaller advantage is not worth speaking of. */
const NOTABLE = 0.2;

function remarkOnCharge<S extends TableState>(
  estimates: Estimates<S>,
  before: S,
  unit: UnitIn<S>,
  enemy: UnitIn<S>,
): Remark {
  const arc = estimates.allRound ? 'front' : arcOf(enemy, frontOf(unit));
  const why =
    arc !== 'front'
      ? `they can take ${enemy.name} in the ${arc === 'rear' ? 'rear' : 'flank'}`
      : chargeWorth(estimates, before, unit, enemy, arc) > NOTABLE * estimates.round
        ? `they have the better of ${enemy.name}`
        : `${enemy.name} must be pinned`;
  return {
    weight: arc === 'front' ? 3.5 : 5,
    unit,
    other: enemy,
    says: (names) => `Charging with ${names}: ${why}.`,
  };
}

function chargeIn<S extends TableState>(
  estimates: Estimates<S>,
  before: S,
  after: S,
  id: string,
): Remark | null {
  const was = unitOf<UnitIn<S>>(before, id);
  const [front] = isInMelee(before, was) ? [] : frontsOf(after, unitOf(after, id));
  return front ? remarkOnCharge(estimates, before, was, unitOf<UnitIn<S>>(before, front.enemy.id)) : null;
}

/** For a unit that does what its task asks. Null if that is not worth a word. */
export function remarkOnTask<S extends TableState>(
  estimates: Estimates<S>,
  before: S,
  after: S,
  id: string,
  plan: BattlePlan,
): Remark | null {
  const [was, unit] = [unitOf(before, id), unitOf(after, id)];
  if (isInMelee(before, was)) return null;
  const [weight, says] = dutyOf(taskOf(plan, unit), distance(was, unit) > 0 || !isFighting(unit));
  return chargeIn(estimates, before, after, id) ?? (weight > 0 ? { weight, unit, says } : null);
}

export function remarkOnRashness(after: TableState, id: string): Remark {
  const unit = unitOf(after, id);
  const other = nearestEnemy(after, unit);
  return {
    weight: 2.5,
    unit,
    other,
    says: (names) => `Straight at ${other?.name ?? 'them'} with ${names}, whatever the odds.`,
  };
}

/** What is gained, where it is the unit's own side that a sign would have told against, and where it is the enemy. */
const GAINS: Record<Sign, (own: string, enemy: string, isOurs: boolean) => string> = {
  struck: (own, enemy, isOurs) =>
    isOurs ? `${own} would have the worst of it against ${enemy}` : `it hits ${enemy} harder`,
  toll: (own, enemy) => `${enemy} would make ${own} pay for a charge`,
  'fired-on': (_, enemy) => `from there they can get at ${enemy} now`,
  covered: (_, enemy) => `from there they will have ${enemy} under fire`,
  threatened: (own, enemy) => `${enemy} would catch ${own}`,
  outflanked: (own, enemy) => `${enemy} would take ${own} in the flank`,
  'in-range': (own, enemy) => `${own} would be under the fire of ${enemy}`,
  'within-a-move': (own, enemy) => `${enemy} could come up and shoot ${own}`,
  looming: (_, enemy) => `they are better placed for the fight with ${enemy}`,
  askew: (own, enemy) => `${own} would have their side to ${enemy}`,
  idle: () => 'they are wanted further on',
};

/** The reading that does most to set one table above another, if the whole does set it above. */
function decisive<S extends TableState>(
  estimates: Estimates<S>,
  [chosen, other]: readonly [S, S],
  { id, side }: TableUnit,
  plan: BattlePlan,
  glancing: boolean,
): Reading | undefined {
  const weights = glancing ? GLANCED : WEIGHED;
  const read = (state: S, sense: number): Reading[] =>
    readingsOf(estimates, state, side, plan, glancing ? id : undefined).map((it) => ({
      ...it,
      amount: sense * weights[it.sign] * it.amount,
    }));
  const all = [...read(chosen, 1), ...read(other, -1)];
  const gainOf = (readings: Reading[]): number => total(readings, ({ amount }) => amount);
  if (gainOf(all) <= 0) return undefined;
  const bySign = best([...Map.groupBy(all, ({ sign }) => sign).values()], gainOf) ?? [];
  const byPair = best([...Map.groupBy(bySign, ({ unit, by }) => `${unit.id} ${by?.id}`).values()], gainOf);
  return byPair?.[0];
}

/** For a unit that departs from its task, which would have left the table as `dutiful`. */
export function remarkOnChange<S extends TableState>(
  estimates: Estimates<S>,
  before: S,
  after: S,
  dutiful: S,
  id: string,
  plan: BattlePlan,
): Remark {
  const [was, unit] = [unitOf(before, id), unitOf(after, id)];
  const reading =
    decisive(estimates, [after, dutiful], unit, plan, false) ??
    decisive(estimates, [after, dutiful], unit, plan, true);
  const charge = chargeIn(estimates, before, after, id);
  if (charge && (charge.weight > 4 || !reading || reading.unit.side !== unit.side))
    return { ...charge, weighed: reading !== undefined };

  const nearest = nearestEnemy(before, was);
  const isBack = nearest && distance(unit, nearest) > distance(was, nearest) + 1;
  const stays = distance(was, unit) === 0;
  const doing = (names: string): string => {
    if (charge) return `Charging with ${names}`;
    if (stays) return was.facing === unit.facing ? `Holding ${names} back` : `Turning ${names}`;
    return isBack ? `Pulling ${names} back` : `Moving ${names}`;
  };
  if (!reading)
    return { weight: 1.8, unit, says: (names) => `${doing(names)}: it came out best when played ahead.` };

  const isOurs = reading.unit.side === unit.side;
  const [own, enemy] = isOurs ? [reading.unit, reading.by] : [reading.by, reading.unit];
  const gain = GAINS[reading.sign](
    own?.id === id ? 'they' : (own?.name ?? 'they'),
    enemy?.name ?? 'the enemy',
    isOurs,
  ).replace(/(catch|take|make|shoot|have) they\b/, '$1 them');
  const otherwise = isOurs && gain.includes(' would ') ? 'otherwise ' : '';
  return {
    weight: reading.sign === 'outflanked' || reading.sign === 'threatened' ? 4 : 3,
    unit,
    other: enemy,
    weighed: true,
    says: (names) => `${doing(names)}: ${otherwise}${gain}.`,
  };
}

/** More units than this are not named one by one. */
const MOST_NAMED = 3;

/** The remark that is most worth making, with them all as its details. */
export function summedUp(remarks: readonly (Remark | null)[]): Reason {
  const groups = Map.groupBy(
    remarks.filter((remark) => remark !== null),
    (remark) => remark.says(''),
  );
  const said = [...groups.values()]
    .flatMap(([first, ...rest]) => {
      if (!first) return [];
      const units = [first, ...rest].map(({ unit }) => unit);
      const names =
        units.length > MOST_NAMED ? `${units.length} units` : listed(units.map(({ name }) => name));
      const pieces = [...units, ...(first.other ? [first.other] : [])].map(({ id }) => id);
      return [{ weight: first.weight + 0.1 * rest.length, text: first.says(names), pieces }];
    })
    .sort((a, b) => b.weight - a.weight);
  const [chief, ...others] = said;
  if (!chief) return { text: 'Standing fast: no unit would gain by stirring.', routine: true };
  return { text: chief.text, pieces: chief.pieces, details: others.map(({ text }) => text) };
}
