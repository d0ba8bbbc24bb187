// The phases of a turn, and how they follow the actions that come and go.
import type { Path } from '../../engine/file/faults';
import { removing, setting, type Edit } from '../document/edits';
import { itemsAt, textsAt, valueAt, type Value } from '../document/values';
import { choice, clause, logged, SHORT_TEXT, type Clause, type List, type Place, type Preset } from './form';
import { actionsOfKind, namesOf, orderIn, ordersIn, unitsMarch } from './names';

/** Each phase in which units take actions, with the place of its list of them. */
function actionLists(root: Value): { phase: Path; list: Path; isVolley: boolean }[] {
  return itemsAt(root, ['turn', 'phases']).flatMap((phase) => {
    if (!(valueAt(root, phase) instanceof Map)) return { phase, list: phase, isVolley: false };
    const key = ['actions', 'volley'].find((it) => valueAt(root, [...phase, it]) !== null);
    return key ? { phase, list: [...phase, key], isVolley: key === 'volley' } : [];
  });
}

/** Puts new actions in the first phase of orders, or in the last. Shots go in a volley, if there is one. */
export function joiningPhase(
  root: Value,
  names: readonly string[],
  where: 'first' | 'last' | 'volley',
): Edit[] {
  const all = actionLists(root);
  const volley = where === 'volley' && all.find(({ isVolley }) => isVolley);
  const { list } = volley || (all.filter(({ isVolley }) => !isVolley).at(where === 'first' ? 0 : -1) ?? {});
  return list ? [setting(list, [...textsAt(root, list), ...names])] : [];
}

/** An action that no player picks is in no phase. */
export function leavingPhases({ root, path }: Place): Edit[] {
  return actionLists(root)
    .toReversed()
    .flatMap(({ phase, list }) => {
      const all = textsAt(root, list);
      const rest = all.filter((name) => name !== path[1]);
      return rest.length === all.length ? [] : rest.length > 0 ? setting(list, rest) : removing(phase);
    });
}

function attacksIn(root: Value): string[] {
  return actionsOfKind(root, 'attack').filter((name) => ordersIn(root).includes(name));
}

function businessOf({ root, path }: Place): Clause {
  const has = (key: string): boolean => valueAt(root, [...path, key]) !== null;
  const actions = { kind: 'names', of: 'action', either: true } as const;
  if (has('volley'))
    return clause(
      'volley',
      'units pick their targets, and then all make the attack _',
      'Attacks of the volley',
      {
        ...actions,
        among: attacksIn(root),
      },
    );
  if (has('tests'))
    return clause('tests', 'units take the test _', 'Tests of the phase', { kind: 'names', of: 'test' });
  if (has('fights'))
    return clause(
      'fights',
      '_',
      'What is fought',
      choice({
        melees: 'the melees are fought',
        ...(unitsMarch(root) && { charges: 'those who were charged react' }),
      }),
    );
  const held = textsAt(root, valueAt(root, path) instanceof Map ? [...path, 'actions'] : path);
  const isBesideMarch = held.length > 1 && actionsOfKind(root, 'march').some((it) => held.includes(it));
  return clause(
    'actions',
    isBesideMarch ? 'a unit may march, and also take one other of _' : 'a unit may take one of _',
    'Actions of the phase',
    { ...actions, among: ordersIn(root) },
    { blank: 'nothing', shorthand: true },
  );
}

/** The phases in which nobody gives orders, which only whole sides have. */
function automaticPresets(place: Place): Preset[] {
  const { root } = place;
  if (!['sides', 'initiative'].includes(orderIn(root))) return [];
  return [
    ...attacksIn(root).map((volley) => ({ words: `A volley of “${volley}”`, value: { volley } })),
    ...(unitsMarch(root) ? [{ words: 'Reactions to charges', value: { fights: 'charges' } }] : []),
    ...(valueAt(root, ['melee']) === null ? [] : [{ words: 'The melees', value: { fights: 'melees' } }]),
    ...namesOf('test', place).map((tests) => ({ words: `The test “${tests}”`, value: { tests } })),
  ];
}

export const PHASES: List = {
  key: ['turn', 'phases'],
  title: 'Phases',
  noun: 'phase',
  hint: 'With phases, all units do one thing before any does the next. Without them, each acts in any order.',
  ordered: true,
  form: {
    clauses: (place) => [
      clause('name', '_', 'Name of the phase', SHORT_TEXT, { offer: 'Give it a name', starts: 'New phase' }),
      { ...businessOf(place), joint: ': ' },
      logged('The phase begins.'),
    ],
  },
  presets(place) {
    const { root } = place;
    const [all, lists] = [ordersIn(root), actionLists(root)];
    const left = all.filter((name) => !lists.some(({ list }) => textsAt(root, list).includes(name)));
    return [
      ...[...(left.length > 1 ? [left] : []), ...all.map((name) => [name])].map((value) => ({
        words: value.join(', or '),
        value,
      })),
      ...(lists.length > 0 ? automaticPresets(place) : []),
    ];
  },
  entails: () => [removing(['turn', 'actions'])],
};
