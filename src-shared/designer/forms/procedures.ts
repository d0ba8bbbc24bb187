// Actions and tests.
import { ACTION_KINDS } from '../../engine/file/game';
import { removing, setting, type Edit } from '../document/edits';
import { itemsAt, textsAt, valueAt, type Value } from '../document/values';
import { amount, choice, clause, CONDITION, type Clause, type Form, type List, type Place } from './form';
import { attacksInContact, kindAt, namesOf } from './names';
import { lengthsIn } from './presets';
import { RESULTS } from './results';
import { MODIFIERS, rollClauses, ROLLS } from './rolls';

const PROCEDURE_LISTS = [ROLLS, MODIFIERS, RESULTS];
const KINDS = choice({
  move: 'a move',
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

/** An action that no player picks is in no phase. */
function leavingPhases({ root, path }: Place): Edit[] {
  return itemsAt(root, ['turn', 'phases'])
    .toReversed()
    .flatMap((phase) => {
      const all = textsAt(root, phase);
      const rest = all.filter((name) => name !== path[1]);
      return rest.length === all.length ? [] : rest.length > 0 ? setting(phase, rest) : removing(phase);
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
    { kind: 'choice', choices: [[true, 'never picked by a player']] },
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
        automatic,
      ];
    case 'self':
      return [whenever('the unit does this to itself'), automatic];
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
    // The kind is settled by what was added, and is asked for only where the file has it wrong.
    ...(ACTION_KINDS.some((kind) => kind === valueAt(place.root, [...place.path, 'kind']))
      ? []
      : [clause('kind', 'it is _', 'Kind of action', KINDS)]),
  ],
  lists: (place) => [ATTEMPT, ...(['attack', 'self'].includes(kindAt(place)) ? PROCEDURE_LISTS : [])],
  others: ['kind'],
};

export const TEST: Form = {
  clauses: () => [
    clause(
      'at',
      'a unit takes this test _',
      'When it is taken',
      {
        kind: 'choice',
        choices: [
          [null, 'when a result says so'],
          ['activation', 'as it is activated'],
          ['turn-end', 'at the end of each turn'],
        ],
      },
      { usual: null },
    ),
    { ...only('Take it only at some times'), starts: 'unit.lost >= 1' },
  ],
  lists: () => PROCEDURE_LISTS,
  others: ['kind'],
};
