// What becomes of a unit that retreats or withdraws.
import { textAt, valueAt } from '../document/values';
import { ofMarching } from './blocks';
import { amount, choice, clause, sentence, yesOrNo, type Form } from './form';

export const RETREATS: Form[] = [
  sentence(({ root }) => {
    const loses =
      valueAt(root, ['retreat', 'loss']) === null
        ? 'loses 1 for each step that it falls short'
        : 'loses strength';
    const blocked = choice({ stops: 'stops there', loses, destroyed: 'is destroyed' });
    return [
      clause('retreat.blocked', 'a unit whose retreat is blocked _', 'A blocked retreat', blocked, {
        usual: 'stops',
      }),
      clause(
        'retreat.loss',
        'the loss is _, however short it falls',
        'Loss in a blocked retreat',
        amount(1, 2),
        {
          offer: 'Make the loss the same, however short it falls',
          starts: 1,
          joint: '; ',
          idle: textAt(root, ['retreat', 'blocked']) !== 'loses',
        },
      ),
    ];
  }),
  ofMarching(
    clause(
      'retreat.edge',
      'one that reaches the table’s edge _',
      'At the edge',
      choice({ blocks: 'is blocked by it', routs: 'is lost' }),
      { usual: 'blocks' },
    ),
  ),
  ofMarching(
    clause(
      'retreat.followUp',
      'those who faced it follow up by at most _ inches',
      'Follow-up',
      amount(2, 3, 6),
      {
        unsaid: 'those who faced it follow up _',
        blank: 'not at all',
      },
    ),
  ),
  ofMarching(
    clause(
      'withdrawal.least',
      'a withdrawal is made only if it gets _ inches or more',
      'Least withdrawal',
      { kind: 'number', min: 0.1, max: 100, fractions: true },
      { usual: 1 },
    ),
    clause(
      'withdrawal.slowed',
      'and slow ground _',
      'Withdrawing over slow ground',
      yesOrNo('shortens it', 'does not shorten it'),
      { usual: false },
    ),
  ),
];
