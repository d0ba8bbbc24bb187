import { valueOf } from '../../core/dice/fate-deck';
import type { Reason, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { sentenceCase } from '../../core/words';
import { blowName, isWrestling } from './blows';
import { choicesOf } from './decide';
import { distanceName } from './distance';
import { outlookAt } from './doctrine';
import type { Duel, DuelAction, Fencer, OpenHand } from './duel';
import { fencerOf, foeOf } from './fencers';

/** What is left to a man who lives to fight another day, and what a curse takes off a win. */
const [FLIGHT, CURSE] = [0.08, 0.3];

function reservesOf({ fate, hand, skill, wounds, cursed }: Fencer): number {
  const hurts = (wounds.includes('wounded') ? 3 : 0) + (wounds.includes('light') ? 1 : 0) + Number(cursed);
  return 0.12 * fate + 0.03 * total(hand, (card) => Math.max(0, valueOf(card) - 6)) + 0.25 * (skill - hurts);
}

function evaluate(duel: Duel, side: SideId): number {
  const lead =
    2.6 * outlookAt(duel, side, duel.distance) +
    reservesOf(fencerOf(duel, side)) -
    reservesOf(foeOf(duel, side));
  return 1 / (1 + Math.exp(-lead));
}

function resultOf(duel: Duel, side: SideId): number {
  const base = duel.winner === null ? 0.5 : duel.winner === side ? 1 : duel.ending === 'fled' ? FLIGHT : 0;
  if (fencerOf(duel, side).cursed) return base * (1 - CURSE);
  return foeOf(duel, side).cursed ? base + (1 - base) * CURSE : base;
}

function explain(duel: Duel, action: DuelAction): Reason {
  const fencer = fencerOf(duel, action.side);
  const say = (text: string): Reason => ({ text, routine: true });
  switch (action.type) {
    case 'declare': {
      if (action.blow === 'guard') return say('Standing on guard: no blow is worth the attempt.');
      const why = isWrestling(action.blow)
        ? 'armor is no help against it'
        : action.blow === 'thrust'
          ? 'the point arrives first, and may stop his blow'
          : 'it is the hardest blow that will arrive in time';
      return say(
        `${sentenceCase(blowName(fencer, action.blow))} at ${distanceName(action.distance)}: ${why}.`,
      );
    }
    case 'setDistance':
      return say(`Starting at ${distanceName(action.distance)}: that suits our weapons best against his.`);
    case 'flee':
      return { text: 'Running: with this wound, the next blow would likely be the last.' };
    case 'keepHand':
      return say(
        action.keep
          ? 'Keeping the hand: it is better than a fresh one.'
          : 'Throwing in the hand: a fresh one should be better.',
      );
    case 'cheat':
      return say('Cheating: that card turns this flip, and spares the others.');
    case 'spendFate':
      return say('Spending fate: this is the moment for it.');
    case 'accept':
      return say('Letting it stand: what we have in hand is worth more later.');
  }
}

const tests = ['open-hand.attack', 'open-hand.defense'];

export const TACTICS: Tactics<OpenHand> = {
  parts: (duel, side) => [
    {
      vary: () => choicesOf(duel, side),
      neglect(plan) {
        if (duel.contest) return { type: 'accept', side };
        if (plan.type === 'setDistance') return { ...plan, distance: 'open' };
        return plan.type === 'declare' && duel.round % 2 === 1 ? { ...plan, distance: 'close' } : plan;
      },
    },
  ],
  evaluate,
  resultOf,
  isExchangeOver: (from, now) =>
    now.phase === 'declare' && now.round > from.round + Number(from.phase === 'placing'),
  isSearchOver: (from, now) => now.phase === 'declare' && now.round > from.round + 2,
  samples: 32,
  stepsPerPart: 12_000,
  explain,
  handicaps: [
    { description: '+1 to defend.', tests: tests.slice(1), modifier: { add: 1 } },
    { description: '+2 to attack and to defend.', tests, modifier: { add: 2 } },
  ],
};
