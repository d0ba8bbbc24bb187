import type { Duel } from '@shared/games/open-hand/duel';
import { withCards } from '@shared/games/open-hand/rolls';
import { pendingOf } from '@shared/games/open-hand/round';
import type { Lesson } from '../../table/match/lessons';

const LESSONS: Record<string, [title: string, text: string]> = {
  declare: [
    'Distance and timing',
    'Pick a ring, then a blow. The fight closes from the outside in, and each strikes on reaching his own ring, so the longer weapon is first. On one ring, a thrust beats a cut. One good hit can end it.',
  ],
  fate: [
    'Fate points',
    'You are losing this pair of rolls. A fate point lets you roll yours again. You have few, so keep them for a bad hit.',
  ],
  cheating: [
    'Cheating fate',
    'Click a card of your hand to play it in place of your flip, or spend a token to add a second card. The hand is refilled only when the decks are shuffled.',
  ],
  placing: [
    'Setting the distance',
    'You won the distance, so you say where the next round starts. Keep a long weapon far off, or start inside his, where it strikes badly.',
  ],
};

export function duelLesson(duel: Duel, isHuman: (side: string) => boolean): Lesson | null {
  const pending = pendingOf(duel);
  if (pending.kind !== 'choice' || !pending.sides.some(isHuman)) return null;
  const topic = duel.contest ? (withCards(duel) ? 'cheating' : 'fate') : duel.phase;
  const [title, text] = LESSONS[topic] ?? [];
  return title && text ? { id: `open-hand.${topic}`, title, text } : null;
}
