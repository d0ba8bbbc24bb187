import type { Command } from 'commander';
import { present } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { scenarioNamed } from '../services/scenario-lookup';
import { itemsOfKind } from '../store/items';
import { playersOf, setAction, withRuleFlags, type RuleFlags } from './command';
import { rulesFields, table } from './output';

export function addMatchCommands(program: Command): void {
  const play = withRuleFlags(
    program.command('play <scenario>').description('have the computer play a scenario, and store it'),
  );
  setAction<RuleFlags>(play, async ({ subject: scenario, flags, catalog, library, ruleOptions }) => {
    const seats = Object.fromEntries(
      Object.entries(playersOf(flags)).map(([side, player]) => [side, { player }]),
    );
    const { db, ask } = library();
    const options = ruleOptions(scenarioNamed(catalog, scenario, () => db).rules);
    const { item, outcome } = await ask('match.play', { scenario, seats, options, seed: flags.seed });
    const { winner, turns, places } = present(outcome, 'outcome');
    return {
      json: { id: item.id, winner, turns, places },
      text: `${item.name}: ${item.summary}\nIt took ${counted(turns, 'turn')}, and is stored with the id ${item.id}.`,
    };
  });

  const match = program.command('match').description('stored races and battles');
  setAction(match.command('list').description('list them'), ({ library }) => {
    const items = itemsOfKind(library('read').db, 'match');
    const matches = items.map(({ id, rules, finished, name, summary }) => ({
      id,
      ...rulesFields(rules ?? ''),
      finished,
      name,
      summary,
    }));
    const rows = matches.map(({ id, rules, name, summary }) => [id, rules, name, summary]);
    const text =
      rows.length > 0 ? table(['Id', 'Rules', 'Name', 'State'], rows) : 'No matches yet. Try: play circus';
    return { json: { matches }, text };
  });
}
