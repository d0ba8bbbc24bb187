import type { CampaignSupport } from '../../kit/campaign-support';
import { mark } from '../tables';
import { choice, dilemma, experience, gold, losses, risking, volunteers, type CampaignEvent } from './events';
import { STANDARD_EVENTS } from './standard-events';

/** The words and events with which a made-to-order campaign suits its game. */
interface Period {
  /** What it calls its gold, unless that is gold. */
  money?: string;
  /** For a side's first force, and its second. */
  forces: readonly [string, string];
  events: readonly CampaignEvent[];
}

const MODERN_EVENTS: readonly CampaignEvent[] = [
  dilemma(
    'An abandoned depot',
    'A patrol of {force} found the doors open, and a wire across one of them.',
    risking(
      choice('Clear it out', 'The wire led nowhere.', gold(7)),
      2,
      'The second wire was better hidden.',
      gold(2),
      losses(0.1),
    ),
    choice('Mark it and move on', 'It was left for the engineers.'),
  ),
  dilemma(
    'A draft of replacements',
    'Headquarters had one transport to spare for {force}.',
    choice('Ask for men', 'They arrived with new boots, and no idea where they were.', volunteers(0.3)),
    choice('Ask for stores', 'Half of it was what had been asked for.', gold(5)),
  ),
  dilemma(
    'An intercept',
    'The signallers of {side} had an hour of the enemy’s traffic, and nobody who could read it.',
    choice('Send for a specialist', 'By morning every enemy position was on the map.', gold(-2), {
      kind: 'spies',
    }),
    risking(
      choice('Guess at it', 'The guess was right.', { kind: 'spies' }),
      3,
      'A patrol of {force} went to look, and was expected.',
      losses(0.1),
    ),
  ),
  dilemma(
    'A quiet week',
    'For once nobody was shooting at {force}.',
    choice(
      'Train',
      'They ran the same attack eleven times, and the twelfth was good.',
      gold(-1),
      experience(1),
    ),
    choice('Sleep', 'The walking wounded came back to duty.', volunteers(0.15)),
  ),
  dilemma(
    'Bad water',
    'The medics wanted {force} moved, or else filters sent up.',
    choice('Send up the filters', 'Nobody noticed, which was the point.', gold(-3)),
    risking(
      choice('Boil it, and hope', 'It held.'),
      4,
      'The sick parade stretched round the field.',
      losses(0.15),
    ),
  ),
  dilemma(
    'A pair of field glasses',
    'They had belonged to an enemy colonel, and were brought to {hero}. The quartermaster would trade for them.',
    choice('Keep them', 'They were much better than the issue ones.', {
      kind: 'mark',
      mark: mark('relic', 'The colonel’s glasses', { command: 1 }),
    }),
    choice('Trade them', 'A whole truckload went missing from the books.', gold(7)),
  ),
];

const PERIODS: Record<NonNullable<CampaignSupport['period']> | 'usual', Period> = {
  usual: { forces: ['The Host', 'The Wing'], events: STANDARD_EVENTS },
  modern: { money: 'materiel', forces: ['The Main Body', 'The Flank Guard'], events: MODERN_EVENTS },
  future: { money: 'scrip', forces: ['The Task Force', 'The Flying Column'], events: MODERN_EVENTS },
};

export function periodOf({ period }: CampaignSupport): Period {
  return PERIODS[period ?? 'usual'];
}

export function moneyOf({ money }: { money?: string | undefined }): string {
  return money ?? 'gold';
}
