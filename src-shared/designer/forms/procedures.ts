// Actions and tests.
import { ACTION_KINDS } from '../../engine/file/game';
import { FREE_KEYS } from '../../engine/file/read-actions';
import { keysAt, textAt, valueAt, type Value } from '../document/values';
import {
  amount,
  choice,
  clause,
  CONDITION,
  flag,
  logged,
  oneOf,
  SAYING,
  SHORT_TEXT,
  type Clause,
  type Form,
  type List,
  type Place,
} from './form';
import { attacksInContact, kindAt, namesOf, unitsMarch } from './names';
import { leavingPhases } from './phases';
import { lengthsIn } from './presets';
import { RESULTS } from './results';
import { MODIFIERS, rollClauses, ROLLS } from './rolls';

const PROCEDURE_LISTS = [ROLLS, MODIFIERS, RESULTS];
const KINDS = choice({
  move: 'a move',
  march: 'a march',
  attack: 'an attack',
  self: 'done to itself',
  board: 'boarding',
  unload: 'unloading',
});
const FAILURES = choice({
  action: 'only this action',
  unit: 'all that the unit had left to do',
  turn: 'the rest of its side’s turn',
});

const ATTEMPT: List = {
  key: ['attempt'],
  title: 'Attempt',
  noun: 'roll to attempt it',
  hint: 'A roll that has to be passed first.',
  single: true,
  form: {
    clauses: (place) => [
      ...rollClauses(place, ['roll']),
      clause('passes', 'it passes if _', 'When it passes', CONDITION, { joint: '; ' }),
      clause('failure', 'and a failure costs _', 'What a failure costs', FAILURES, { usual: 'action' }),
      clause('when', 'no roll is needed unless _', 'When the roll is needed', CONDITION, {
        offer: 'Ask for it only at some times',
        starts: 'unit.lost >= 1',
        joint: '; ',
      }),
    ],
    lists: () => [MODIFIERS],
  },
  presets: ({ root, path }) =>
    ['attempt', 'automatic'].some((key) => valueAt(root, [...path, key]))
      ? []
      : [{ words: 'Have it need a roll first', value: { roll: { dice: 2 }, passes: 'roll >= 6' } }],
};

function only(offer: string): Clause {
  return clause('when', 'but only if _', 'When it can be taken', CONDITION, {
    offer,
    starts: 'not unit.moved',
  });
}

const BANS: List = {
  key: ['never'],
  title: 'Charges that are forbidden',
  noun: 'ban',
  hint: 'The enemy who would be charged is the target.',
  form: {
    clauses: () => [
      clause('when', 'it never charges if _', 'When the charge is forbidden', CONDITION),
      logged('That charge is forbidden.', {
        says: 'the player is told _',
        label: 'Words of the refusal',
        offer: 'Give the reason',
      }),
      clause('see', 'see the paragraph _', 'Paragraph of the rulebook', SHORT_TEXT, {
        offer: 'Point to a paragraph of the rulebook',
        starts: 'charges',
        joint: '; ',
      }),
    ],
  },
  presets: () => [{ words: 'A ban', value: { when: 'unit.strength < target.strength / 2' } }],
};

/** One that no other action has, if any is left. */
function hotkeyClause({ root, path }: Place): Clause {
  const taken = keysAt(root, ['actions']).map((name) => textAt(root, ['actions', name, 'key']));
  return clause('key', 'its key is _', 'Key of its button', oneOf([...FREE_KEYS]), {
    offer: 'Choose the key of its button',
    starts: [...FREE_KEYS].findLast((key) => !taken.includes(key)) ?? 'Y',
    joint: '; ',
    idle: valueAt(root, [...path, 'automatic']) === true || kindAt({ root, path }) === 'march',
  });
}

function clausesOfKind(place: Place): Clause[] {
  const { root, path } = place;
  const at = (key: string): Value => valueAt(root, [...path, key]);
  const length = (key: string): string => `_ ${lengthsIn(root, at(key))}`;
  const when = only('Allow it only at some times');
  const whenever = (says: string): Clause =>
    clause('when', `${says}, if _`, when.label, CONDITION, {
      unsaid: `${says}, _`,
      blank: 'whenever it likes',
    });
  const automatic = clause(
    'automatic',
    'it is _',
    'Whether it can be picked',
    flag('never picked by a player'),
    {
      offer: 'Keep it for charges, reactions or melees',
      starts: true,
      joint: '; ',
      idle: at('attempt') !== null,
      entails: leavingPhases,
    },
  );
  const [attacks, [test]] = [attacksInContact(root), namesOf('test', place)];
  switch (kindAt(place)) {
    case 'move':
      return [
        clause('distance', `the unit moves up to ${length('distance')}`, 'Distance', amount(1, 2, 3, 4, 6)),
        when,
        clause(
          'ends',
          'it must end _',
          'Where it must end',
          choice({ 'in contact': 'in contact with a new enemy', clear: 'clear of the enemy' }),
          { offer: 'Say where it must end', starts: 'in contact', joint: '; ' },
        ),
        clause(
          'then',
          'on reaching an enemy it makes the attack _',
          'Attack that follows',
          { kind: 'names', of: 'action', one: true, among: attacks },
          {
            offer: 'Follow it with an attack',
            starts: attacks[0] ?? '',
            joint: '; ',
            idle: attacks.length === 0,
          },
        ),
      ];
    case 'march':
      return [
        clause('distance', `the unit marches up to ${length('distance')}`, 'Distance', amount(4, 6, 8, 12)),
        when,
        clause('pivot', `a pivot costs ${length('pivot')} of that`, 'Cost of a pivot', amount(0, 1, 2, 3), {
          usual: 0,
          joint: '; ',
        }),
        clause(
          'through',
          'it passes through a friend, who is the target, if _',
          'When it passes through friends',
          CONDITION,
          {
            unsaid: 'it passes through friends _',
            blank: 'never',
            joint: '; ',
          },
        ),
      ];
    case 'attack':
      return [
        clause(
          'range',
          `the unit attacks an enemy ${at('range') === 'contact' ? '_' : `in sight, as far off as ${length('range')}`}`,
          'Range',
          { ...amount(2, 3, 4, 6, 12), besides: { contact: 'in contact' } },
        ),
        when,
        clause('area', `it strikes all within ${length('area')} of the target too`, 'Area', amount(1, 2, 3), {
          offer: 'Have it strike an area',
          starts: 1,
          joint: '; ',
        }),
        clause('allRound', 'it needs no front arc if _', 'When it shoots all round', CONDITION, {
          offer: 'Let it shoot all round',
          starts: 'not unit.moved',
          joint: '; ',
          idle: at('range') === 'contact' || (valueAt(root, ['facing']) !== true && !unitsMarch(root)),
        }),
        clause('prefers', 'a volley is first aimed where _ is highest', 'Preferred target', amount(), {
          offer: 'Say which target a volley prefers',
          starts: '-distance',
          joint: '; ',
          idle: at('automatic') === true,
        }),
        automatic,
        logged('{unit} against {target}.'),
      ];
    case 'self':
      return [whenever('the unit does this to itself'), automatic, logged('It is the turn of {unit}.')];
    case 'board':
      return [whenever('the unit gets into a friend beside it, who is the target')];
    case 'unload':
      return [
        whenever('the unit puts down its passengers'),
        clause(
          'wrecked',
          'if it is lost, they take the test _',
          'Test for a wreck’s passengers',
          { kind: 'names', of: 'test', one: true },
          { offer: 'Test the passengers of a wreck', starts: test ?? '', joint: '; ', idle: !test },
        ),
      ];
    default:
      return [];
  }
}

export const ACTION: Form = {
  clauses: (place) => [
    ...clausesOfKind(place),
    hotkeyClause(place),
    // The kind is settled by what was added, and is asked for only where the file has it wrong.
    ...(ACTION_KINDS.some((kind) => kind === valueAt(place.root, [...place.path, 'kind']))
      ? []
      : [clause('kind', 'it is _', 'Kind of action', KINDS)]),
  ],
  lists: (place) =>
    kindAt(place) === 'march'
      ? [BANS]
      : [ATTEMPT, ...(['attack', 'self'].includes(kindAt(place)) ? PROCEDURE_LISTS : [])],
  others: ['kind'],
};

export const TEST: Form = {
  clauses: ({ root, path }) => [
    clause(
      'at',
      'a unit takes this test _',
      'When it is taken',
      {
        kind: 'choice',
        choices: [
          [null, 'when it is called for'],
          ['activation', 'as it is activated'],
          ['turn-end', 'at the end of each turn'],
        ],
      },
      { usual: null },
    ),
    { ...only('Take it only at some times'), starts: 'unit.lost >= 1' },
    logged('{unit} must take a test.'),
    clause(
      'retry.when',
      'its leader may spend 1 of his number to have it taken again, if _',
      'When it may be taken again',
      CONDITION,
      {
        offer: 'Let a leader have it taken again',
        starts: 'unit.lost >= 1',
        joint: '; ',
      },
    ),
    clause('retry.says', 'and the log then says _', 'Words for the second try', SAYING, {
      offer: 'Give the log words for the second try',
      starts: '{leader} calls on his men.',
      idle: valueAt(root, [...path, 'retry']) === null,
    }),
  ],
  lists: () => PROCEDURE_LISTS,
  others: ['kind'],
};
