import { memoized } from '../../../core/memoized';
import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { enemiesOf, unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { gapBetween } from '../../../space/block';
import { rangeOf } from '../rules/attacks';
import { chanceToFail, fireWorth } from '../rules/combat-estimates';
import { doctrineOf, doctrinesFor } from '../rules/doctrines';
import { paceOf } from '../rules/movement';
import type { Doctrine } from '../rules/options';
import type { Action, State, Unit } from '../rules/state';
import { isBrawler, lungeOf } from './estimates';

/** A doctrine must promise this many models for each point. */
const WORTH_A_POINT = 0.15;

/** What each doctrine promises this unit, in models. */
function promises(state: State, unit: Unit): (doctrine: Doctrine) => number {
  const enemies = enemiesOf(state, unit.side).map((enemy) => ({ enemy, gap: gapBetween(unit, enemy) }));
  const nearest = enemies.reduce((least, { gap }) => Math.min(least, gap), Infinity);
  const fire = (it: Unit): number =>
    enemies.reduce((most, { enemy, gap }) => Math.max(most, fireWorth(state, it, enemy, gap)), 0);
  let dealt: number | undefined;
  let taken: number | undefined;
  const usual = (): number => (dealt ??= fire(unit));
  const under = (): number =>
    (taken ??= total(enemies, ({ enemy, gap }) => fireWorth(state, enemy, unit, gap, 'halted')) / 4);
  const lunge = lungeOf(state, unit);
  const brawler = isBrawler(unit);
  const closing = brawler && nearest <= lunge;
  return (doctrine) => {
    switch (doctrine) {
      case 'pick-out':
      case 'volley':
        return brawler ? 0 : fire({ ...unit, doctrine }) - usual();
      case 'steady':
        return fire({ ...unit, suppressed: false }) - usual() + (brawler ? 1 : 0.2);
      case 'dig-in':
        return brawler || nearest > rangeOf(state, unit) / 2 ? 0 : under() / 3;
      case 'sand-run':
        return !brawler || closing ? 0 : nearest <= lunge + paceOf(state, unit) / 2 ? 3 : unit.strength / 25;
      case 'harry':
        return closing ? 0.8 : usual() / 3;
      case 'dust-veil':
        return under() / 3;
      case 'blood-oath':
        return (unit.suppressed ? 0.3 : closing ? 0.5 * chanceToFail(state, unit) : 0) * unit.strength;
    }
  };
}

type Promised = (unit: Unit) => Partial<Record<Doctrine, number>>;

let last: { given: readonly object[]; promised: Promised } | undefined;

/** A side calls its doctrines one at a time, so what each unit was promised is kept while its enemies stay the same. */
function promisedIn(view: State, side: SideId): Promised {
  const given = [view.table, view.options, ...enemiesOf(view, side)];
  if (last?.given.length !== given.length || last.given.some((it, at) => it !== given[at]))
    last = { given, promised: memoized(() => ({})) };
  return last.promised;
}

/** The doctrine that promises most for its points, if any is worth them. */
export function bestCall(view: State, side: SideId): Action | undefined {
  const promisedTo = promisedIn(view, side);
  let call: Action | undefined;
  let most = WORTH_A_POINT;
  for (const unit of unitsOf(view, side)) {
    if (isInMelee(view, unit)) continue;
    let promiseOf: ((doctrine: Doctrine) => number) | undefined;
    for (const doctrine of doctrinesFor(view, unit)) {
      const promise = (promisedTo(unit)[doctrine] ??= (promiseOf ??= promises(view, unit))(doctrine));
      const worth = promise / Math.max(0.5, doctrineOf(view, doctrine).cost);
      if (worth > most) [call, most] = [{ type: 'call', side, unit: unit.id, doctrine }, worth];
    }
  }
  return call;
}
