import { scriptedDice } from '../../../core/dice/dice';
import type { SideId } from '../../../core/side';
import { best, total } from '../../../core/totals';
import { enemiesOf, isFighting, unitOf, unitsOf } from '../../../kit/forces';
import { bestCharge } from '../../../kit/march/doctrine';
import { runAfter } from '../../../kit/march/reach';
import { moveLeft } from '../../../kit/march/steps';
import { foesOf, isInMelee } from '../../../kit/melee';
import { blowsOf, gapTo } from '../../../kit/opponent/estimates';
import { isPrize } from '../../../kit/opponent/field';
import { awaitsOrder, postsOf, reaches } from '../rules/command';
import { ambushesIn, sprungAt } from '../rules/deployment';
import { evolve } from '../rules/evolve';
import { isWithin, MOVEMENT_RULES } from '../rules/movement';
import { hitsOn, isShaken, type Action, type PowerId, type State, type Unit } from '../rules/state';
import { statOf } from '../rules/troops';
import { costOf, offersOf, usePower, type UsablePower } from '../rules/usable-powers';
import { ESTIMATES } from './estimates';

/** How many hits a unit stands to lose its melee by. */
function deficitOf(state: State, unit: Unit): number {
  return (
    total(foesOf(state, unit), (foe) => blowsOf(ESTIMATES, state, foe)) - blowsOf(ESTIMATES, state, unit)
  );
}

function chargeOpenTo(state: State, unit: Unit): number {
  return isInMelee(state, unit) ? 0 : (bestCharge(ESTIMATES, state, unit, 0)?.worth ?? 0);
}

/** For a power that rolls no dice. */
function after(state: State, { action }: UsablePower): State {
  const used = usePower(state, action, scriptedDice([]));
  return 'events' in used ? used.events.reduce(evolve, state) : state;
}

/** What a power adds to the charge that a unit could make. */
function openingBy(state: State, offer: UsablePower, unit: Unit): number {
  const next = after(state, offer);
  const opened = chargeOpenTo(next, unitOf(next, unit.id));
  return opened > 0 ? opened - chargeOpenTo(state, unit) : 0;
}

function isBehindAFriend(state: State, unit: Unit): boolean {
  const obstacle = runAfter(
    MOVEMENT_RULES,
    state,
    MOVEMENT_RULES.surroundingsOf(state, unit),
    unit,
    0,
  )?.obstacle;
  return obstacle?.kind === 'piece' && obstacle.piece.side === unit.side && isInMelee(state, obstacle.piece);
}

/** What each use of a power is worth, in hits. */
const WORTHS: Record<PowerId, (state: State, offer: UsablePower, unit: Unit) => number> = {
  commit(state, offer, unit) {
    if (!isFighting(unit))
      return ambushesIn(state).some((it) => it.unit === unit.id) && state.turn < 7 ? 0 : 2;
    const reach = moveLeft(MOVEMENT_RULES, state, unit) + MOVEMENT_RULES.paceOf(state, unit);
    return !isShaken(unit) && enemiesOf(state, unit.side).some((enemy) => gapTo(unit, enemy) < reach)
      ? openingBy(state, offer, unit)
      : 0;
  },
  relieve: (state, { other }, unit) =>
    hitsOn(unit) - hitsOn(unitOf(state, other ?? '')) >= 3 ? 2 + Number(isShaken(unit)) : 0,
  feign: (state, _, unit) =>
    deficitOf(state, unit) + (statOf(unit.troop, 'clash') - statOf(unit.troop, 'sustained')) / 5,
  bend: (state, _, unit) =>
    (deficitOf(state, unit) + 0.5) * (hitsOn(unit) + 2 >= statOf(unit.troop, 'stamina') ? 1.2 : 0.5),
  open(state, offer, unit) {
    if (offer.other === null) return total(foesOf(state, unit), (foe) => blowsOf(ESTIMATES, state, foe)) / 2;
    return isWithin(state, unit, MOVEMENT_RULES.paceOf(state, unit)) && isBehindAFriend(state, unit)
      ? openingBy(state, offer, unit)
      : 0;
  },
  envelop: (state, offer, unit) =>
    isShaken(unit) || gapTo(unit, unitOf(state, offer.other ?? '')) > moveLeft(MOVEMENT_RULES, state, unit)
      ? 0
      : openingBy(state, offer, unit),
  rally(state, { other }, unit) {
    if (other === 'disorder') return isInMelee(state, unit) && !isShaken(unit) ? 1 : 0;
    const over = hitsOn(unit) - statOf(unit.troop, 'stamina');
    return over === 0 ? 3 : over === 1 ? 1.4 : over < 0 ? 1.2 + over / 20 : 0.3;
  },
};

/** A use must promise this many hits for each point. A general whose points would be lost asks less. */
const [THRIFT, SPARE] = [0.55, 0.1];

export function powerFor(
  view: State,
  side: SideId,
  powers: readonly PowerId[],
  last: boolean,
): Action | undefined {
  const points = total(postsOf(view, side), ({ hero }) => hero.points);
  const weighed = powers.flatMap((power) => {
    const cost = costOf(view, power);
    const price = last && points - cost >= view.options.carryOver ? SPARE : THRIFT;
    return offersOf(view, side, power).map((offer) => ({
      offer,
      gain: WORTHS[power](view, offer, unitOf(view, offer.action.unit)) - price * Math.max(0.5, cost),
    }));
  });
  const chosen = best(weighed, ({ gain }) => gain);
  return chosen && chosen.gain > 0 ? chosen.offer.action : undefined;
}

export function springsOpen(view: State, side: SideId): { action: Action; after: State; unit: string }[] {
  return ambushesIn(view, side).flatMap(({ unit, markers }) =>
    markers.flatMap((_, marker) => {
      const placement = sprungAt(view, side, unit, marker);
      return 'refusal' in placement
        ? []
        : [
            {
              unit,
              action: { type: 'spring', side, unit, marker } as const,
              after: evolve(view, { type: 'ambushSprung', ...placement }),
            },
          ];
    }),
  );
}

/** As soon as it has a charge worth making, or else once the lines have met. */
export function springFor(view: State, side: SideId): Action | undefined {
  const weighed = springsOpen(view, side).map(({ action, after: state, unit: id }) => {
    const unit = unitOf(state, id);
    return {
      action,
      charge: chargeOpenTo(state, unit),
      gap: Math.min(...enemiesOf(state, side).map((enemy) => gapTo(unit, enemy))),
    };
  });
  const chosen = best(weighed, ({ charge, gap }) => 10 * charge - gap);
  return chosen && (chosen.charge > 0.5 || view.turn >= 3) ? chosen.action : undefined;
}

/** Each division is ordered on together, but for those near enough to move by themselves. */
export function orderFor(view: State, side: SideId): Action | undefined {
  const waiting = unitsOf(view, side).filter(
    (unit) => awaitsOrder(view, unit) && !isWithin(view, unit, view.options.unorderedWithin),
  );
  const units = waiting.filter(({ division }) => division === waiting[0]?.division).map(({ id }) => id);
  return units.length > 0 ? { type: 'order', side, units } : undefined;
}

/** A general leaves a unit that may break under him, and joins a melee only when it is in the balance and he can be spared. */
export function conductFor(view: State, side: SideId): Action | undefined {
  for (const post of postsOf(view, side)) {
    const hosts =
      hitsOn(post) + 1 >= statOf(post.troop, 'stamina') && post.hero.rode < view.turn
        ? unitsOf(view, side)
        : [];
    const safer = hosts.filter(
      (unit) => !unit.hero && hitsOn(unit) + 2 < hitsOn(post) && reaches(view, post, unit),
    );
    const host = best(safer, (unit) => unit.strength + 3 * Number(MOVEMENT_RULES.isOfTheLine(unit)));
    if (host) return { type: 'ride', side, unit: post.id, to: host.id };
    const spared = (view.options.command === 'orders' || post.hero.rating <= 2) && !isPrize(view, post);
    const leading = spared && isInMelee(view, post) && (post.hero.leading || deficitOf(view, post) > 0);
    if (leading !== post.hero.leading) return { type: 'lead', side, unit: post.id, leading };
  }
  return undefined;
}
