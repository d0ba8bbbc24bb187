// Which names a game's formulas read, so that play need not work out the others.
import type { Formula } from './formula';
import { formulasOf, formulasOfRoll, type ActionRule, type WrittenGame } from './game';

function formulasOfAction(action: ActionRule): Formula[] {
  const own = [
    'distance' in action ? action.distance : [],
    action.kind === 'march' ? [action.pivot, action.through, ...action.never.map(({ when }) => when)] : [],
    action.kind === 'attack' && action.range !== 'contact' ? action.range : [],
    action.kind === 'attack' ? [action.area ?? [], action.allRound, action.prefers ?? []].flat() : [],
  ].flat();
  return [action, action.attempt ?? []]
    .flat()
    .flatMap((it) => [it.when, ...('rolls' in it ? formulasOf(it) : [])])
    .concat(own);
}

function formulasOutsideAttacks({ actions, tests, order, melee, cards }: WrittenGame): Formula[] {
  return [
    ...actions.filter(({ kind }) => kind !== 'attack').flatMap(formulasOfAction),
    ...tests.flatMap((test) => [test.when, test.retry?.when ?? [], ...formulasOf(test)].flat()),
    ...('roll' in order ? formulasOfRoll(order.roll) : []),
    ...('passes' in order ? [order.passes] : []),
    ...(melee ? [melee.score, melee.margin ?? []].flat() : []),
    ...(cards?.pack ?? []).map(({ orders }) => orders),
  ];
}

function everyFormula(game: WrittenGame): Formula[] {
  return [
    ...formulasOutsideAttacks(game),
    ...game.actions.filter(({ kind }) => kind === 'attack').flatMap(formulasOfAction),
    ...[...game.reactions, ...game.looks, ...game.lists.limits].map(({ when }) => when),
    ...game.auras.flatMap(({ from, within, gives }) => [from, within, gives]),
    ...game.definitions.map(({ formula }) => formula),
    ...(game.wording.stats ?? []).flatMap(({ value, when }) => [value, when]),
    ...[
      game.melee?.first,
      game.retreat.loss,
      game.retreat.followUp,
      game.lists.points,
      game.blocks?.screens,
    ].flatMap((it) => it ?? []),
  ];
}

/** Those of the author's own take the place of any that every game has, so they are left out. */
export function standingNamesRead(game: WrittenGame): Set<string> {
  return new Set(
    everyFormula(game).flatMap(({ names }) =>
      names.flatMap((it) =>
        it.of === 'battle' || (it.of !== 'rolls' && game.words[it.index]?.kinds[0] === 'standing')
          ? [it.name]
          : [],
      ),
    ),
  );
}

/** Whether a formula with no target asks how far off the nearest enemy is. */
export function readsNearest(game: WrittenGame): boolean {
  return formulasOutsideAttacks(game).some(({ names }) =>
    names.some(({ of, name }) => of === 'battle' && name === 'distance'),
  );
}
