import { listed, sentenceCase } from '../../core/words';
import { quoted } from './faults';
import {
  BLOCKED_RETREATS,
  ORDER_KINDS,
  type ActionRule,
  type OrderRule,
  type PhaseRule,
  type RetreatRule,
} from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { readRoll } from './read-dice';
import { requireMarching, type Names } from './read-procedures';
import { sayingAt } from './saying';
import { formulaAt, formulaIfGiven, scopeOf, scopeOfCondition } from './scope';

const KEYS_BY_KIND = {
  sides: ['apart'],
  initiative: [],
  units: [],
  draw: ['stops'],
  points: ['roll'],
  test: ['roll', 'passes'],
};

export function readOrder(part: Part, names: Names): OrderRule {
  const { words } = names;
  // `order: sides` is short for `order: { kind: sides }`.
  const isMapping = part.value instanceof Map;
  const written = (isMapping ? part.get('kind').required('sides') : part).oneOf(ORDER_KINDS);
  const kind = written ?? 'sides';
  if (isMapping)
    part.withKeys(['kind', ...(written ? KEYS_BY_KIND[kind] : ['apart', 'stops', 'roll', 'passes'])]);
  if (kind === 'sides') return { kind, apart: part.get('apart').yesOrNo(false) };
  if (kind === 'initiative') return { kind };
  if (names.marches)
    part.fault('Where units march, whole sides take turns.', 'Write "sides" or "initiative".');
  if (kind === 'units') return { kind };
  if (kind === 'draw') return { kind, stops: part.get('stops').number(0, 0, GAME_LIMITS.stops) };
  const setting = { words, who: kind === 'test' ? (['unit'] as const) : [], rolls: ['roll'], made: 0 };
  const roll = readRoll(part.get('roll').required('{ dice: 2 }'), setting, 'order', names);
  if (kind === 'points') return { kind, roll };
  return {
    kind,
    roll,
    passes: formulaAt(part.get('passes').required('roll >= 6'), scopeOf({ ...setting, made: 1 }), 1),
  };
}

const PHASE_KEYS = ['actions', 'volley', 'fights', 'tests'] as const;

/** A phase is a list of actions, or a mapping that has one of the `PHASE_KEYS`. Its name is empty unless given. */
function readPhase(part: Part, all: readonly ActionRule[], { tests: known }: Names): PhaseRule {
  const isMapping = part.value instanceof Map;
  const keys = isMapping ? PHASE_KEYS.filter((it) => part.get(it).isGiven) : (['actions'] as const);
  const [key = 'actions'] = keys;
  if (isMapping) part.withKeys(['name', 'says', ...PHASE_KEYS]);
  if (keys.length !== 1)
    part.fault(`A phase has just one of ${listed(PHASE_KEYS.map(quoted), 'or')}.`, 'Give it one.');
  const list = isMapping ? part.get(key) : part;
  if (keys.length === 1 && list.items(Infinity).length === 0)
    part.fault(`This phase has no ${key === 'tests' ? key : 'actions'}.`, 'List some, or take it out.');
  const open = all.filter(({ automatic, kind }) => !automatic && (key !== 'volley' || kind === 'attack'));
  const noun = key === 'volley' ? 'attack' : 'action';
  const names =
    key === 'actions' || key === 'volley'
      ? list.someOf(
          open.map(({ name }) => name),
          all.some(({ automatic }) => automatic) ? `${noun} that can be picked called` : noun,
        )
      : [];
  return {
    name: part.get('name').text(),
    says: sayingAt(part.get('says'), []),
    kind:
      key === 'actions'
        ? 'orders'
        : key === 'fights'
          ? (list.oneOf(['melees', 'charges'] as const) ?? 'melees')
          : key,
    actions: open.filter(({ name }) => names.includes(name)),
    most: 1,
    tests: key === 'tests' ? list.someOf(known, 'test') : [],
  };
}

export function readPhases(
  turn: Part,
  all: readonly ActionRule[],
  order: OrderRule,
  names: Names,
): PhaseRule[] {
  const actions = all.filter(({ automatic }) => !automatic);
  const [count, section] = [turn.get('actions'), turn.get('phases')];
  const most = count.number(1, 1, GAME_LIMITS.actions);
  if (!section.isGiven) return [{ name: 'Orders', says: null, kind: 'orders', actions, most, tests: [] }];
  if (count.isGiven) count.fault('A turn has either "actions" or "phases", and not both.', 'Take one out.');
  const phases = section.items(GAME_LIMITS.phases).map((part) => {
    const phase = readPhase(part, all, names);
    if (phase.kind !== 'orders' && order.kind !== 'sides' && order.kind !== 'initiative')
      part.fault(
        'This kind of phase is only for whole sides that take turns.',
        'Make the order "sides" or "initiative".',
      );
    if (phase.kind === 'charges') requireMarching(part, ['fights'], names.marches);
    const contents = [...phase.actions.map(({ name }) => name), ...phase.tests];
    return { ...phase, name: phase.name || sentenceCase(listed(contents, 'or') || phase.kind) };
  });
  if (phases.length === 0)
    section.fault(
      'The turn has no phases, so nobody can act.',
      `Write "phases: [${actions.map(({ name }) => `[${name}]`).join(', ')}]".`,
    );
  for (const { name } of actions.filter((it) => !phases.some((phase) => phase.actions.includes(it))))
    section.warn(`The action ${quoted(name)} is in no phase, so it is never taken.`, 'Add it to one.');
  return phases.map((phase, at) => {
    const again = phases.slice(0, at).filter(({ name }) => name === phase.name).length;
    return again > 0 ? { ...phase, name: `${phase.name} ${again + 1}` } : phase;
  });
}

export function readRetreat(file: Part, { words, marches }: Names): RetreatRule {
  const retreat = file.get('retreat').withKeys(['blocked', 'loss', 'edge', 'followUp']);
  const withdrawal = file.get('withdrawal').withKeys(['least', 'slowed']);
  requireMarching(retreat, ['edge', 'followUp'], marches);
  requireMarching(file, ['withdrawal'], marches);
  return {
    blocked: retreat.get('blocked').oneOf(BLOCKED_RETREATS) ?? 'stops',
    loss: formulaIfGiven(retreat.get('loss'), scopeOfCondition(words, 'in a retreat')),
    routsAtEdge: retreat.get('edge').oneOf(['blocks', 'routs'] as const) === 'routs',
    followUp: formulaIfGiven(retreat.get('followUp'), scopeOfCondition(words, 'in a retreat')),
    least: withdrawal.get('least').number(1, 0.1, 100, 'any'),
    slowed: withdrawal.get('slowed').yesOrNo(false),
  };
}
