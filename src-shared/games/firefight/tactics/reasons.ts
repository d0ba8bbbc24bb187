import { present } from '../../../core/refusal';
import type { Reason } from '../../../core/rules/computer-play';
import { listed } from '../../../core/words';
import { unitOf } from '../../../kit/forces';
import type { Action, Deed, State } from '../rules/state';
import { DEED_NAMES } from '../rules/words';

const WHY: Record<Deed, string> = {
  sprint: 'it is worth the dash',
  advance: 'there is a better place within a bound',
  crawl: 'he can get there with his head down',
  edge: 'he can see round the corner without showing himself',
  aim: 'one careful shot has the best chance',
  suppress: 'a burst will keep their heads down, or do worse',
  grenade: 'their cover is no help against it',
  watch: 'let them show themselves first',
  cover: 'there is nothing to gain by showing himself',
};

export function explain(view: State, action: Action): Reason {
  switch (action.type) {
    case 'deploy':
      return {
        text: 'Into cover before the first shot.',
        pieces: action.placements.map(({ unit }) => unit),
        routine: true,
      };
    case 'lend':
      return {
        text: `A die for ${unitOf(view, action.unit).name}: it does most good there.`,
        pieces: [action.unit],
        routine: true,
      };
    case 'wait':
      return { text: 'Waiting: covering fire first, and then the move.', routine: true };
    case 'withdraw':
      return { text: 'Withdrawing: there is nothing to gain but more casualties.' };
    case 'act': {
      const { unit, deed, targets = [] } = present(action.orders[0], 'order');
      const whom = targets.length > 0 ? ` at ${listed(targets.map((id) => unitOf(view, id).name))}` : '';
      return {
        text: `${unitOf(view, unit).name}, ${DEED_NAMES[deed].toLowerCase()}${whom}: ${WHY[deed]}.`,
        pieces: [unit, ...targets],
        routine: deed !== 'grenade',
      };
    }
    default:
      return { text: 'Ready as we are.', routine: true };
  }
}
