// The battles on which the computer is fitted and measured. Those of the series `tuning` are never used for a figure.
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { present } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/scenario';
import { compileText } from '@shared/engine/compile';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { quickBattle } from '@shared/sandbox/quick-battle';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import { randomGameText } from '../../../tests/support/random-games';

export interface Battle {
  rules: RuleSet;
  start: unknown;
}

export const TABLE_GAMES = BUILT_IN_GAMES.ruleSets.filter(({ tabletop }) => tabletop).map(({ id }) => id);

/** One of a game's army lists against itself, on a random table. */
export function randomBattle(game: string, series: 'tuning' | 'unseen', number: number): Battle {
  const [rules, seed] = [BUILT_IN_GAMES.ruleSet(game), `${series} ${number}`];
  const list = seededDice(seed).pick(present(rules.armoury, 'armoury').lists);
  const { draft } = quickBattle(BUILT_IN_GAMES, game, [list, list], seed);
  return { rules, start: startingState(rules, draft) };
}

const SHELF = [...SHELF_TEXTS].map(([id, text]): RuleSet => compileText(text, id));

/** Every scenario that ships, with its game. One from the shelf has its game's id before its own. */
export const SCENARIOS: ReadonlyMap<string, { rules: RuleSet; scenario: Scenario }> = new Map(
  [...BUILT_IN_GAMES.ruleSets, ...SHELF].flatMap((rules) =>
    rules.scenarios.map(
      (scenario) =>
        [SHELF.includes(rules) ? `${rules.id}:${scenario.id}` : scenario.id, { rules, scenario }] as const,
    ),
  ),
);

/** Those on a table, less the lessons. */
export const CONTESTS = [...SCENARIOS].flatMap(([id, { rules, scenario }]) =>
  rules.tabletop && !scenario.lesson ? [id] : [],
);

export function battleOf(id: string): Battle {
  const { rules, scenario } = present(SCENARIOS.get(id), id);
  return { rules, start: startingState(rules, scenario) };
}

/** The mirror of a game whose rules were drawn by lot. */
function generatedBattle(number: number): Battle {
  const rules: RuleSet = compileText(randomGameText('unseen', number), `unseen-${number}`);
  const mirror = rules.scenarios.find(({ id }) => id.endsWith('-mirror'));
  return { rules, start: startingState(rules, present(mirror, 'mirror')) };
}

/** So many battles of each kind are drawn, and then played again with other dice. */
const DRAWN = 30;
const drawn = new Map<string, Battle>();

/** The battle that a rung of the ladder plays with its seed of this number. */
export function battleOn(ground: string, seed: number): Battle {
  const [, game] = /^random-tables:(.*)/.exec(ground) ?? [];
  const number = game || ground === 'generated-games' ? seed % DRAWN : 0;
  const key = `${ground} ${number}`;
  const battle =
    drawn.get(key) ??
    (game
      ? randomBattle(game, 'unseen', number)
      : SCENARIOS.has(ground)
        ? battleOf(ground)
        : generatedBattle(number));
  drawn.set(key, battle);
  return battle;
}
