import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { withList } from '@shared/sandbox/army-edits';
import { deployedArmies } from '@shared/sandbox/deployed-armies';
import { blankDraft } from '@shared/sandbox/draft';

export const armoury = BUILT_IN_GAMES.armoury('ancients');
export const listOf = (id) => armoury.lists.find(({ side }) => side.id === id);

/** Greeks in the south against Gauls in the north, on a bare table of 48 by 36. */
export function plainDraft(change = (setup) => setup) {
  const blank = blankDraft(BUILT_IN_GAMES, 'ancients');
  const setup = withList(armoury, withList(armoury, blank.setup, 0, listOf('greeks')), 1, listOf('gauls'));
  return { ...blank, setup: change(setup) };
}

export function sceneOf(setup, by = armoury) {
  return { armoury: by, setup, parade: deployedArmies(by, setup) };
}

export function idOf({ armies }, name) {
  return armies.flatMap(({ units }) => units).find((unit) => unit.name === name).id;
}
