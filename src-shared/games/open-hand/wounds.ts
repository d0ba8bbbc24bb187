import type { Dice } from '../../core/dice/dice';
import { flip, fortuneOf, marginOver, suitOf } from '../../core/dice/fate-deck';
import type { Roll } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import { usesBlade } from './blows';
import { WOUNDS, type Blow, type Duel, type DuelEvent, type Landing, type Result, type Wound } from './duel';
import { deckOf, fencerOf, foeOf } from './fencers';
import { troopTags, withCards } from './rolls';

/** Margins and damage cards both go up in fives. */
const CARD_STEP = 5;

function woundBy(margin: number, marginStep: number): Wound {
  return WOUNDS[Math.min(WOUNDS.length - 1, Math.max(0, Math.ceil(margin / marginStep)))] ?? 'none';
}

/** With cards, a wounding hit has no result yet, and flips for damage with this edge. */
export type Verdict = Pick<Landing, 'trigger'> & { margin: number } & ({ result: Result } | { edge: number });

export function judge(duel: Duel, blow: Blow, attack: Roll, defense: Roll): Verdict {
  const margin = marginOver(attack, defense);
  const { marginStep, knockout } = duel.options;
  const plain = (result: Result): Verdict => ({ margin, result, trigger: 'none' });
  if (margin <= 0) return plain('miss');
  if (blow === 'grapple') return plain('held');
  if (blow === 'throw') return plain(margin >= knockout ? 'knocked-out' : 'thrown');
  if (!withCards(duel)) return plain(woundBy(margin, marginStep));
  const { weapon } = fencerOf(duel, attack.side);
  const trigger =
    usesBlade(blow) && attack.faces.some((card) => suitOf(card) === weapon.suit) ? weapon.trigger : 'none';
  return {
    margin,
    trigger,
    edge: Math.min(1, Math.ceil(margin / CARD_STEP) - 2 + Number(trigger === 'deep')),
  };
}

export function flipDamage(
  duel: Duel,
  side: SideId,
  edge: number,
  dice: Dice,
): { damage: Roll; result: Wound } {
  const fencer = fencerOf(duel, side);
  const test = { name: 'open-hand.damage', side, roller: side, tags: troopTags(fencer) };
  const damage = flip(dice, deckOf(fencer), test, edge);
  const fortune = fortuneOf(damage);
  if (fortune !== 0) return { damage, result: fortune > 0 ? 'dead' : 'none' };
  return { damage, result: woundBy(Math.min(3 * CARD_STEP, Math.max(1, damage.total)), CARD_STEP) };
}

/** A second wound of a level becomes one of the next. */
export function withWound(wounds: readonly Wound[], wound: Wound): Wound[] {
  const worse = WOUNDS[WOUNDS.indexOf(wound) + 1];
  if (!wounds.includes(wound)) return [...wounds, wound];
  return worse
    ? withWound(
        wounds.filter((had) => had !== wound),
        worse,
      )
    : [...wounds];
}

export function land(duel: Duel, { by, result, trigger }: Landing): DuelEvent[] {
  const { id: side, wounds, shrugs, holding, armed } = foeOf(duel, by);
  const stun = (thrown: boolean): DuelEvent => ({ type: 'stunned', side, to: duel.round + 1, thrown });
  const effects: DuelEvent[] =
    trigger === 'stun' ? [stun(false)] : trigger === 'disarm' && armed ? [{ type: 'disarmed', side }] : [];
  const letGo: DuelEvent[] = holding ? [{ type: 'released', side }] : [];
  switch (result) {
    case 'miss':
    case 'none':
      return effects;
    case 'held':
      return [...letGo, { type: 'seized', side: by }];
    case 'thrown':
      return [stun(true), ...letGo];
    case 'knocked-out':
      return [{ type: 'knockedOut', side }];
    default:
      return result === 'light' && shrugs
        ? [{ type: 'shrugged', side }, ...effects]
        : [{ type: 'injured', side, by, wound: result, wounds: withWound(wounds, result) }, ...effects];
  }
}
