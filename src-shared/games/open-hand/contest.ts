import type { Dice } from '../../core/dice/dice';
import { drawCards, fortuneOf, marginOver, showing } from '../../core/dice/fate-deck';
import { wasRerolled, type Roll, type Test } from '../../core/dice/roll';
import { present } from '../../core/refusal';
import { refuse, type Decision } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import type { Blow, Contest, Duel, DuelAction, DuelEvent } from './duel';
import { deckOf, fencerOf, foeOf } from './fencers';
import { attackTest, cast, defenseTest, distanceTest, withCards } from './rolls';

export function blowOf(duel: Duel, side: SideId | null): Blow {
  return present(fencerOf(duel, side).intent, 'intent').blow;
}

function testsOf(duel: Duel, kind: Contest['kind'], first: SideId): [Test, Test] {
  const second = foeOf(duel, first).id;
  if (kind === 'distance') return [distanceTest(duel, first), distanceTest(duel, second)];
  const blow = blowOf(duel, first);
  return [attackTest(duel, first, blow, duel.distance), defenseTest(duel, second, blow, duel.distance)];
}

export function openContest(duel: Duel, kind: Contest['kind'], first: SideId, dice: Dice): DuelEvent {
  const [one, other] = testsOf(duel, kind, first);
  return { type: 'contested', kind, rolls: [cast(duel, one, dice), cast(duel, other, dice)] };
}

function canMend(duel: Duel, roll: Roll): boolean {
  const { fate, hand } = fencerOf(duel, roll.side);
  return withCards(duel) ? fortuneOf(roll) === 0 && fate + hand.length > 0 : fate > 0 && !wasRerolled(roll);
}

/** Who may mend his roll now: whoever is losing, and with cards then an attacker who would deepen his hit. */
export function menderOf(duel: Duel): SideId | null {
  if (!duel.contest) return null;
  const { kind, rolls, asked } = duel.contest;
  const [first, second] = rolls;
  const margin = marginOver(first, second);
  const deepens = kind === 'strike' && withCards(duel) && blowOf(duel, first.side) !== 'grapple';
  const wanting =
    margin > 0 ? (deepens ? [second, first] : [second]) : margin < 0 || kind === 'strike' ? [first] : [];
  return wanting.find((roll) => !asked.includes(roll.side ?? '') && canMend(duel, roll))?.side ?? null;
}

export type Mending = DuelAction & { type: 'spendFate' | 'cheat' | 'accept' };

export function mendingsOf(duel: Duel, side: SideId): Mending[] {
  const { hand, fate } = fencerOf(duel, side);
  return [
    ...[...new Set(hand)].map((card): Mending => ({ type: 'cheat', side, card })),
    ...(fate > 0 ? [{ type: 'spendFate' as const, side }] : []),
    { type: 'accept', side },
  ];
}

export function mend(duel: Duel, action: Mending, dice: Dice): Decision<DuelEvent> {
  const { side } = action;
  const { contest } = duel;
  if (!contest || menderOf(duel) !== side)
    return refuse('nothing-to-mend', 'There is no roll for that side to change now.', 'fate');
  if (action.type === 'accept') return { events: [{ type: 'accepted', side }] };

  const fencer = fencerOf(duel, side);
  const place = contest.rolls[0].side === side ? 0 : 1;
  const { dropped: _, typed: __, ...roll } = contest.rolls[place];
  const mended = (how: 'reroll' | 'token' | 'cheat', now: Roll): Decision<DuelEvent> => ({
    events: [{ type: 'mended', side, how, roll: now }],
  });
  if (action.type === 'cheat') {
    if (!fencer.hand.includes(action.card))
      return refuse('no-such-card', `${fencer.name} does not hold that card.`, 'cheating');
    return mended('cheat', showing(roll, [action.card]));
  }
  if (fencer.fate === 0) return refuse('no-fate', `${fencer.name} has nothing left to spend.`, 'fate');
  const test = testsOf(duel, contest.kind, contest.rolls[0].side ?? '')[place];
  if (!withCards(duel)) return mended('reroll', dice.roll({ ...test, secondTry: true }));
  return mended('token', showing(roll, [...roll.faces, ...drawCards(dice, deckOf(fencer), 1, test)]));
}
