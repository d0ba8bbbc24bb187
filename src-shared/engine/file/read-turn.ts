import { listed, sentenceCase } from '../../core/words';
import { quoted } from './faults';
import { ORDER_KINDS, type ActionRule, type OrderRule, type PhaseRule } from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { readRoll } from './read-dice';
import type { Names } from './read-procedures';
import { formulaAt, scopeOf } from './scope';

const KEYS_BY_KIND = { sides: [], units: [], draw: ['stops'], points: ['roll'], test: ['roll', 'passes'] };

export function readOrder(part: Part, { id, words, dice }: Names): OrderRule {
  // `order: sides` is short for `order: { kind: sides }`.
  const isMapping = part.value instanceof Map;
  const written = (isMapping ? part.get('kind').required('sides') : part).oneOf(ORDER_KINDS);
  const kind = written ?? 'sides';
  if (isMapping) part.withKeys(['kind', ...(written ? KEYS_BY_KIND[kind] : ['stops', 'roll', 'passes'])]);
  if (kind === 'sides' || kind === 'units') return { kind };
  if (kind === 'draw') return { kind, stops: part.get('stops').number(0, 0, GAME_LIMITS.stops) };
  const setting = { words, who: kind === 'test' ? (['unit'] as const) : [], rolls: ['roll'], made: 0 };
  const roll = readRoll(part.get('roll').required('{ dice: 2 }'), setting, `${id}.order`, dice);
  if (kind === 'points') return { kind, roll };
  return {
    kind,
    roll,
    passes: formulaAt(part.get('passes').required('roll >= 6'), scopeOf({ ...setting, made: 1 }), 1),
  };
}

export function readPhases(turn: Part, all: readonly ActionRule[]): PhaseRule[] {
  const actions = all.filter(({ automatic }) => !automatic);
  const [count, phases] = [turn.get('actions'), turn.get('phases')];
  const most = count.number(1, 1, GAME_LIMITS.actions);
  if (!phases.isGiven) return [{ name: 'Orders', actions, most }];
  if (count.isGiven) count.fault('A turn has either "actions" or "phases", and not both.', 'Take one out.');
  const names = actions.map(({ name }) => name);
  const lists = phases.items(GAME_LIMITS.phases).map((phase) => {
    if (phase.items(Infinity).length === 0)
      phase.fault('This phase has no actions.', 'List some, or take it out.');
    return phase.someOf(names, actions.length < all.length ? 'action that can be picked called' : 'action');
  });
  if (lists.length === 0)
    phases.fault(
      'The turn has no phases, so nobody can act.',
      `Write "phases: [${names.map((name) => `[${name}]`).join(', ')}]".`,
    );
  for (const name of names.filter((it) => !lists.flat().includes(it)))
    phases.warn(`The action ${quoted(name)} is in no phase, so it is never taken.`, 'Add it to one.');
  return lists.map((list, at) => {
    const again = lists.slice(0, at).filter((earlier) => earlier.join() === list.join()).length;
    const name = sentenceCase(listed(list, 'or')) + (again > 0 ? ` ${again + 1}` : '');
    return { name, actions: actions.filter((action) => list.includes(action.name)), most: 1 };
  });
}
