// The rules whose use a playtest counts.
import type { Roll } from '../../core/dice/roll';
import { sentenceCase } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { marchOf, type Procedure, type WrittenGame } from '../../engine/file/game';
import type { Event } from '../../engine/rules/state';

export interface CountedRule {
  id: string;
  name: string;
  /** Where it is in the file, or the action or test that it is part of. */
  path: Path;
  /** The rule that it is part of. */
  within?: string;
}

function idOf(...parts: (string | number)[]): string {
  return `rule.${JSON.stringify(parts)}`;
}

function rulesOfProcedure(
  { rolls, results }: Pick<Procedure, 'rolls' | 'results'>,
  path: Path,
  title: string,
): CountedRule[] {
  const modifiers = new Set(rolls.flatMap((roll) => roll.modifiers.map((it) => it.name)));
  return [
    ...[...modifiers].map((it) => ({ key: it, name: `modifier “${it}”` })),
    ...results.map((_, at) => ({ key: at, name: `result ${at + 1}` })),
  ].map(({ key, name }) => ({
    id: idOf(...path, key),
    name: `${title}: ${name}`,
    path,
    within: idOf(...path),
  }));
}

export function countedRules(game: WrittenGame): CountedRule[] {
  const whole = (name: string, ...path: string[]): CountedRule => ({ id: idOf(...path), name, path });
  return [
    ...[...game.actions, ...game.tests].flatMap((rule) => {
      const path = [rule.kind === 'test' ? 'tests' : 'actions', rule.name];
      const title = sentenceCase(rule.kind === 'test' ? `${rule.name} test` : rule.name);
      const rolls = [
        ...('rolls' in rule ? rule.rolls : []),
        ...(('attempt' in rule && rule.attempt?.rolls) || []),
      ];
      return [
        whole(title, ...path),
        ...rulesOfProcedure({ rolls, results: 'results' in rule ? rule.results : [] }, path, title),
      ];
    }),
    ...game.markers.map(({ name }) => whole(`The marker “${name}”`, 'markers', name)),
    ...game.reactions.map(({ name }) => whole(`The reaction “${name}”`, 'reactions', name)),
    ...(game.cards?.pack ?? []).map(({ name }) => whole(`The card “${name}”`, 'cards', 'pack', name)),
  ];
}

function modifiersIn(rolls: readonly Roll[], ...path: string[]): string[] {
  return [...new Set(rolls.flatMap((roll) => roll.modifiers.map(({ reason }) => idOf(...path, reason))))];
}

/** The ids of the rules that came up in an event. `held` gives a unit's markers from before it. */
export function rulesUsedIn(
  game: WrittenGame,
  event: Event,
  held: (unit: string) => readonly string[],
): string[] {
  switch (event.type) {
    case 'unitRepositioned':
    case 'unitBoarded':
    case 'carrierUnloaded':
      return [idOf('actions', event.action)];
    case 'unitMoved':
      return [idOf('actions', marchOf(game)?.name ?? '')];
    case 'blowsStruck':
      return event.blows.flatMap((blow) => rulesUsedIn(game, { type: 'actionTaken', ...blow }, held));
    case 'attemptMade':
      return modifiersIn(event.rolls, 'actions', event.action);
    case 'actionTaken':
    case 'testTaken': {
      const path = event.type === 'testTaken' ? ['tests', event.test] : ['actions', event.action];
      return [
        idOf(...path),
        ...modifiersIn(event.rolls, ...path),
        ...(event.line === null ? [] : [idOf(...path, event.line)]),
      ];
    }
    case 'markersChanged':
      return event.markers.filter((it) => !held(event.unit).includes(it)).map((it) => idOf('markers', it));
    case 'unitReacted':
      return [idOf('reactions', event.reaction)];
    case 'cardPlayed':
      return [idOf('cards', 'pack', event.card)];
    default:
      return [];
  }
}
