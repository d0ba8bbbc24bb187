import { mark } from '../tables';
import { choice, dilemma, experience, gold, losses, risking, volunteers, type CampaignEvent } from './events';

/** The fortunes of any war, in any shape of campaign. */
export const STANDARD_EVENTS: readonly CampaignEvent[] = [
  dilemma(
    'A rich district',
    'The farms round the camp of {force} had barns that no army had yet found.',
    choice(
      'Take what is there',
      'The barns were emptied, and for a month no straggler came back alive.',
      gold(6),
      losses(0.1),
    ),
    choice(
      'Pay for what is eaten',
      'Word got round that {side} paid, and the farmers’ sons came in to enlist.',
      gold(-2),
      volunteers(0.3),
    ),
    choice('March on', 'The barns were left for the next army.'),
  ),
  dilemma(
    'The pay chest',
    'A pay chest of {side} had gone astray, and so had the sergeant who kept it.',
    choice('Make good the loss', 'The men were paid, and never knew.', gold(-4)),
    risking(
      choice(
        'Hunt him down',
        'He was taken at a ferry, with the chest and his own savings besides.',
        gold(2),
      ),
      3,
      'He got clean away, and some of {force} followed his example.',
      gold(-3),
      losses(0.1),
    ),
  ),
  dilemma(
    'Bad ground',
    'The only water for {force} lay in a bog, and there was fever in it.',
    choice('Cart in clean water', 'The carters grew rich, and the army stayed well.', gold(-3)),
    risking(
      choice('Camp there all the same', 'The fever passed them by.'),
      4,
      '{force} left some of its number in the bog.',
      losses(0.15),
    ),
  ),
  dilemma(
    'Stragglers',
    'Many who had run from {force} came back, and stood bareheaded outside the lines.',
    choice('Take them back', 'Nothing more was said about it.', volunteers(0.3)),
    choice(
      'Make an example',
      'They were drummed out before the whole army, which took the lesson to heart.',
      experience(1),
    ),
  ),
  dilemma(
    'A deserter',
    'He had come over from the enemy, and offered to tell {side} all that he knew.',
    choice('Pay his price', 'He was as good as his word.', gold(-2), { kind: 'spies' }),
    risking(
      choice('Frighten it out of him', 'He talked until dawn.', { kind: 'spies' }),
      3,
      'He told them what they wished to hear, and a patrol of {force} rode into a trap.',
      losses(0.1),
    ),
    choice('Send him away', 'Nobody trusts a man who has changed sides once.'),
  ),
  dilemma(
    'Nine days of rain',
    'The roads were rivers, and {force} had nothing to do.',
    choice(
      'Drill in the mud',
      'They cursed their officers, and some went sick, but they learned.',
      experience(1),
      losses(0.1),
    ),
    choice('Let them rest', 'The sick list grew shorter by the day.', volunteers(0.15)),
  ),
  dilemma(
    'An old standard',
    'It was found in a cairn, and brought to {hero}. A merchant had already made an offer.',
    choice('Raise it', 'The ranks stood straighter under it.', {
      kind: 'mark',
      mark: mark('relic', 'The old standard', { command: 1 }),
    }),
    choice('Sell it', 'It hangs in a counting house to this day.', gold(7)),
  ),
  dilemma(
    'A barrow',
    'Diggers for {side} struck a stone door. The guides begged {hero} to leave it shut.',
    risking(
      choice('Open it', 'There was a king inside, and he had no more use for his gold.', gold(7)),
      2,
      '{hero} went in first, and never afterwards slept well.',
      gold(2),
      { kind: 'mark', mark: mark('curse', 'Bad dreams', { command: -1 }) },
    ),
    choice(
      'Cover it up again',
      'The country people were grateful, and sent their sons to {force}.',
      volunteers(0.15),
    ),
  ),
  dilemma(
    'A master of arms',
    'He had served in every army but this one, and offered {side} a month of his time.',
    choice(
      'Have him drill the troops',
      '{force} hated him, and was the better for it.',
      gold(-3),
      experience(2),
    ),
    choice(
      'Have him teach the commander',
      '{hero} was bruised from head to foot, and thanked him.',
      gold(-2),
      { kind: 'mark', mark: mark('trait', 'Taught by a master', { prowess: 1 }) },
    ),
    choice('Let him go', 'He went to try the enemy.'),
  ),
];
