import { startingState } from '@shared/core/match/loop';
import { positionOf } from '@shared/core/dice/seeded';
import { playOut } from '@shared/core/rules/play';
import { compile } from '@shared/engine/compile';
import { readGame } from '@shared/engine/file/read-game';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { playerAt } from '@shared/players/levels';
import { rulebookMarkdown } from '@shared/report/rulebook-markdown';
import { testOdds } from '@shared/workshop/odds/lab';

/** Reads a file. It must get faults that are in order, or be a game that can be printed, asked for odds and played. */
export function problemsWith(text: string): { accepted: boolean; problems: string[] } {
  const { game, faults } = readGame(text);
  const lines = text.split('\n').length;
  if (!game) {
    const bad = faults.filter(
      ({ line, message, suggestion }) =>
        !(line >= 1 && line <= lines) ||
        !message ||
        !suggestion ||
        /undefined|\[object Map/.test(message + suggestion),
    );
    return {
      accepted: false,
      problems: faults.length > 0 ? bad.map((it) => JSON.stringify(it)) : ['no fault was given'],
    };
  }
  const rules = compile(game, game.id);
  const words = [rulebookMarkdown(rules, {})];
  for (const test of Object.keys(rules.tests)) testOdds(new Catalog([rules]), { test, parameters: {} });
  for (const scenario of rules.scenarios) {
    const start = startingState(rules, { ...scenario, options: { turnLimit: 4 } });
    playOut(
      rules,
      start,
      positionOf('trial'),
      (side) => playerAt(side === start.camps[0].side.id ? 'drilled' : 'random'),
      [],
      (before, action, events) => {
        if (action) rules.schemas.action.parse(action);
        let state = before;
        for (const event of events) {
          words.push(
            rules.narrate(event, state)?.text ?? '',
            JSON.stringify(event, (_, value) =>
              typeof value === 'number' && !Number.isFinite(value) ? 'undefined' : value,
            ),
          );
          state = rules.evolve(state, event);
        }
      },
    );
  }
  return {
    accepted: true,
    problems: words.filter((it) => it.includes('undefined') || (it.includes('NaN') && !/nan/i.test(text))),
  };
}
