import type { Dice } from '../../core/dice/dice';
import { marginOver, showing, valueOf } from '../../core/dice/fate-deck';
import type { Test } from '../../core/dice/roll';
import type { Habit } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { best, total } from '../../core/totals';
import { fallsAt, intentsOf, isWrestling, orderOf } from './blows';
import { placed } from './decide';
import { DISTANCES, type Distance } from './distance';
import { OUTSIDE, type Contest, type Duel, type DuelAction, type Intent, type OpenHand } from './duel';
import { evolve } from './evolve';
import { fencerOf, foeOf, hasOpenHand, isStunned } from './fencers';
import { attackTest, defenseTest, withCards } from './rolls';

interface Plan {
  intent: Intent;
  /** Roughly the share of the duel that the blow settles. */
  threat: number;
  /** Higher strikes sooner. */
  timing: number;
}

/** How much each temperament minds the other's blow, against its own. */
const CAUTION: Record<Temperament, number> = { bold: 0.4, wary: 1.8, cunning: 1.2 };

function bonusOf({ modifiers = [] }: Test): number {
  return total(modifiers, ({ add = 0, edge }) => (edge === 'disadvantage' ? -2 : add));
}

/** A fencer's feel for a blow. It is no forecast, and is never shown. */
function threatOf(duel: Duel, side: SideId, intent: Intent): number {
  const { blow } = intent;
  if (blow === 'guard') return 0;
  const [fencer, foe, at] = [fencerOf(duel, side), foeOf(duel, side), fallsAt(duel, intent)];
  const edge = bonusOf(attackTest(duel, side, blow, at)) - bonusOf(defenseTest(duel, foe.id, blow, at));
  const by = (margin: number): number => 1 / (1 + Math.exp((margin - 0.5 - edge) / 2.5));
  if (isWrestling(blow)) {
    const dropping = hasOpenHand(fencer) ? 0 : 0.1;
    const hauling = duel.hall?.revenant === side && duel.hall.dragged < OUTSIDE;
    if (blow === 'throw') return hauling ? 0 : 0.22 * by(1) + 0.78 * by(duel.options.knockout) - dropping;
    return (hauling ? 0.6 : fencer.holding ? 0 : foe.holding ? 0.4 : 0.25) * by(1) - dropping;
  }
  const step = duel.options.marginStep;
  const [light, wound] = foe.wounds.includes('wounded') ? [0.1, 0.9] : [0.15, 0.3];
  return light * by(1) + wound * by(step + 1) + (1 - light - wound) * by(2 * step + 1);
}

function plansOf(duel: Duel, side: SideId): Plan[] {
  const fencer = fencerOf(duel, side);
  return intentsOf(duel, side).map((intent) => ({
    intent,
    threat: threatOf(duel, side, intent),
    timing: -orderOf(duel, fencer, intent),
  }));
}

/** Whoever strikes first may spoil the answer. */
function worthOf(own: Plan, theirs: Plan, caution: number = 1): number {
  const mine = own.timing < theirs.timing ? own.threat * (1 - theirs.threat) : own.threat;
  return mine - caution * (own.timing > theirs.timing ? theirs.threat * (1 - own.threat) : theirs.threat);
}

function likeliest(plans: readonly Plan[]): Plan {
  return best(plans, ({ threat, timing }) => threat + timing / 100) as Plan;
}

interface Favourite {
  intent: Intent;
  worth: number;
}

/** A search meets the same few positions thousands of times. */
const picks = new WeakMap<Duel['options'], Map<string, Favourite>>();

function bestPlan(duel: Duel, side: SideId, caution?: number): Favourite {
  let key = `${side} ${caution} ${duel.distance} ${duel.hall?.dragged}`;
  for (const one of duel.fencers) {
    const { skill, weapon, offHand, armor, specialty, wounds, armed, holding, cursed } = one;
    key += [
      skill,
      weapon.id,
      offHand.id,
      armor.id,
      specialty.id,
      wounds,
      armed,
      holding,
      cursed,
      isStunned(duel, one),
    ].join();
  }
  const known = picks.get(duel.options) ?? new Map<string, Favourite>();
  const pick = known.get(key) ?? weighPlans(duel, side, caution);
  picks.set(duel.options, known.set(key, pick));
  return pick;
}

function weighPlans(duel: Duel, side: SideId, caution?: number): Favourite {
  const theirs = likeliest(plansOf(duel, foeOf(duel, side).id));
  const own = best(plansOf(duel, side), (plan) => worthOf(plan, theirs, caution)) as Plan;
  return { intent: own.intent, worth: worthOf(own, theirs, caution) };
}

/** What the next exchange is worth to a side, if the round starts at this distance. */
export function outlookAt(duel: Duel, side: SideId, distance: Distance, caution?: number): number {
  return bestPlan(placed(duel, side, distance).reduce(evolve, duel), side, caution).worth;
}

function mending(duel: Duel, { kind, rolls }: Contest, side: SideId): DuelAction {
  const { hand, fate } = fencerOf(duel, side);
  const attacking = kind === 'strike' && rolls[0].side === side;
  const [own, other] = rolls[0].side === side ? rolls : [rolls[1], rolls[0]];
  const margin = marginOver(own, other);
  const enough = kind === 'strike' && !attacking ? 0 : margin > 0 ? margin + 5 : 1;
  const cheap = hand
    .toSorted((a, b) => valueOf(a) - valueOf(b))
    .find((card) => marginOver(showing(own, [card]), other) >= enough);
  // High cards are kept for blows.
  if (cheap !== undefined && (kind === 'strike' || valueOf(cheap) < 9))
    return { type: 'cheat', side, card: cheap };
  if (fate === 0 || kind === 'distance' || margin > 0) return { type: 'accept', side };
  const worthIt = withCards(duel)
    ? attacking
      ? margin >= -3 && fate > 1
      : margin >= -10
    : attacking
      ? own.total - bonusOf(own) <= 7 && margin >= -3 && fate > 1
      : margin < -duel.options.marginStep;
  return { type: worthIt ? 'spendFate' : 'accept', side };
}

export function drilled(duel: Duel, side: SideId, _dice: Dice, temperament?: Temperament): DuelAction {
  const caution = temperament && CAUTION[temperament];
  const fencer = fencerOf(duel, side);
  if (duel.contest) return mending(duel, duel.contest, side);
  if (duel.phase === 'declare') return { type: 'declare', side, ...bestPlan(duel, side, caution).intent };
  if (duel.phase === 'hands')
    return { type: 'keepHand', side, keep: total(fencer.hand, valueOf) >= 7 * fencer.hand.length };
  if (temperament === 'wary' && fencer.wounds.includes('wounded') && foeOf(duel, side).wounds.length === 0)
    return { type: 'flee', side };
  return {
    type: 'setDistance',
    side,
    distance: best(DISTANCES, (to) => outlookAt(duel, side, to, caution)) ?? 'open',
  };
}

function favouring(blow: Intent['blow']): Habit<OpenHand>['choose'] {
  return (duel, side, dice) => {
    const intent = duel.phase === 'declare' && intentsOf(duel, side).find((it) => it.blow === blow);
    return intent ? { type: 'declare', side, ...intent } : drilled(duel, side, dice);
  };
}

export const HABITS: Record<string, Habit<OpenHand>> = {
  'always-thrusts': { name: 'Always thrusts', choose: favouring('thrust') },
  'always-cuts': { name: 'Always cuts', choose: favouring('cut') },
  'always-throws': { name: 'Always wrestles', choose: favouring('throw') },
};
