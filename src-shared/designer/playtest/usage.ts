// The rules whose use a playtest counts.
import { sentenceCase } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { proceduresOf, type WrittenGame } from '../../engine/file/game';
import type { Event } from '../../engine/rules/state';

export interface CountedRule {
  id: string;
  name: string;
  /** The action, test or marker that it is, or is part of. */
  path: Path;
  /** The rule that it is part of. */
  within?: string;
}

function idOf(...parts: (string | number)[]): string {
  return `rule.${JSON.stringify(parts)}`;
}

export function countedRules(game: WrittenGame): CountedRule[] {
  const moves = game.actions.filter(({ kind }) => kind === 'move');
  return [
    ...moves.map(({ name }) => ({
      id: idOf('actions', name),
      name: sentenceCase(name),
      path: ['actions', name],
    })),
    ...proceduresOf(game).flatMap(({ kind, name, rolls, results }) => {
      const path = [kind === 'test' ? 'tests' : 'actions', name];
      const [within, title] = [idOf(...path), sentenceCase(kind === 'test' ? `${name} test` : name)];
      const modifiers = new Set(rolls.flatMap((roll) => roll.modifiers.map((it) => it.name)));
      return [
        { id: within, name: title, path },
        ...[...modifiers].map((it) => ({
          id: idOf(...path, it),
          name: `${title}: modifier “${it}”`,
          path,
          within,
        })),
        ...results.map((_, at) => ({
          id: idOf(...path, at),
          name: `${title}: result ${at + 1}`,
          path,
          within,
        })),
      ];
    }),
    ...game.markers.map(({ name }) => ({
      id: idOf('markers', name),
      name: `The marker “${name}”`,
      path: ['markers', name],
    })),
  ];
}

/** The ids of the rules that came up in an event. `held` gives a unit's markers from before it. */
export function rulesUsedIn(event: Event, held: (unit: string) => readonly string[]): string[] {
  if (event.type === 'unitMoved') return [idOf('actions', event.action)];
  if (event.type === 'markersChanged')
    return event.markers.filter((it) => !held(event.unit).includes(it)).map((it) => idOf('markers', it));
  if (event.type !== 'actionTaken' && event.type !== 'testTaken') return [];
  const path = event.type === 'testTaken' ? ['tests', event.test] : ['actions', event.action];
  const modifiers = new Set(event.rolls.flatMap((roll) => roll.modifiers.map(({ reason }) => reason)));
  return [
    idOf(...path),
    ...[...modifiers, ...(event.line === null ? [] : [event.line])].map((it) => idOf(...path, it)),
  ];
}
