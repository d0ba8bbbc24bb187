import { mark } from '../campaign/tables';
import {
  choice,
  dilemma,
  experience,
  gold,
  losses,
  risking,
  volunteers,
  type CampaignEvent,
} from '../campaign/template/events';

export const TROY_EVENTS: readonly CampaignEvent[] = [
  dilemma(
    'The families',
    'The women sent word from the ships that the children had eaten nothing for three days.',
    choice(
      'Buy them corn',
      'The corn went down to the ships, and boys who had been thought too young came up in its place.',
      gold(-2),
      volunteers(0.25),
    ),
    choice(
      'The army must eat first',
      'Some of the men went back to the ships that night, and did not return.',
      losses(0.05),
    ),
  ),
  dilemma(
    'An eagle and a snake',
    'The eagle dropped it, alive, in the middle of the camp. Everybody looked at {hero}.',
    choice(
      'Sacrifice twelve oxen',
      'The smoke went straight up, and the army was content.',
      gold(-2),
      experience(1),
    ),
    risking(
      choice('Say that it foretells victory', 'He said it so well that he came to believe it.', {
        kind: 'mark',
        mark: mark('trait', 'Reader of omens', { command: 1 }),
      }),
      3,
      'An old steersman laughed, and by morning there were empty places round the fires.',
      losses(0.1),
    ),
  ),
  dilemma(
    'A son of Priam',
    'Foragers brought in a boy who had been cutting fig branches. He said that his father had forty-nine others, and would pay all the same.',
    choice('Ransom him', 'A cart came from Troy with a silver bowl and a talent of copper.', gold(4)),
    choice('Make him talk', 'He knew where every company watered its horses.', { kind: 'spies' }),
  ),
  dilemma(
    'A quarrel over a prize',
    'Two captains had claimed the same tripod, and one had taken his men off to sulk by the ships.',
    choice(
      'Buy him a better one',
      'He came back, and fought the harder to show that he had been missed.',
      gold(-2),
      experience(1),
    ),
    risking(
      choice(
        'Let him sulk',
        'After three days he was bored, and gave up the tripod to the common chest.',
        gold(2),
      ),
      3,
      'He launched his ships, and went home.',
      losses(0.1),
    ),
  ),
  dilemma(
    'A Sidonian trader',
    'He had one suit of bronze from Alashiya, and it fitted {hero}. He would also buy captives.',
    choice('Buy the armour', 'It shone so that the army could find him anywhere on the field.', gold(-3), {
      kind: 'mark',
      mark: mark('relic', 'The bronze of Alashiya', { hardiness: 1 }),
    }),
    choice('Sell him the captives', 'He counted them twice, and paid in silver.', gold(3)),
    choice('Give the captives spears', 'Most had no love for Troy, and took them.', volunteers(0.25)),
  ),
  dilemma(
    'Funeral games',
    'The dead of the last battle had been burned, and the men expected games.',
    choice(
      'Give rich prizes',
      'They raced and wrestled for three days, and learned each other’s measure.',
      gold(-3),
      experience(2),
    ),
    choice('A cup of wine, and sleep', 'The wounded were the better for it.', volunteers(0.15)),
  ),
];
