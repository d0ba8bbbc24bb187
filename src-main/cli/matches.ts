import type { Command } from 'commander';
import type { OpenMatch } from '@shared/api/matches';
import { givenOptions } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { versionOf } from '@shared/workshop/playtest/design';
import { scenarioNamed } from '../services/scenario-lookup';
import { itemsOfKind } from '../store/items';
import { playersOf, setAction, withRuleFlags, type RuleFlags } from './command';
import { rulesFields, table } from './output';

export function addMatchCommands(program: Command): void {
  const play = withRuleFlags(
    program.command('play <scenario>').description('have the computer play a scenario, and store it'),
  );
  setAction<RuleFlags>(play, async ({ subject: scenario, flags, catalog, library, ruleOptions }) => {
    const { db, ask } = library();
    const named = scenarioNamed(catalog, scenario, () => db);
    const [{ rules }, options] = [named, ruleOptions(named.rules)];
    const { habits = {}, options: table } = catalog.ruleSet(rules);
    const players = Object.fromEntries(
      Object.entries(flags.player ?? {}).map(([side, player]) => [side.toLowerCase(), player]),
    );

    /** A habit cannot be given a seat, so its game is played as one of a playtest's is. */
    async function withHabits(): Promise<OpenMatch> {
      const all = givenOptions(table, { ...named.options, ...options });
      const version = { ...versionOf(catalog, { ...named, options: all }), players };
      const seed = flags.seed ?? (await ask('experiment.prepare', {})).seed;
      const { id } = await ask('experiment.replay', { rules, version, seed, name: named.name });
      return ask('match.open', { id });
    }
    function withLevels(): Promise<OpenMatch> {
      const seats = Object.fromEntries(
        Object.entries(playersOf(flags)).map(([side, player]) => [side, { player }]),
      );
      return ask('match.play', { scenario, seats, options, seed: flags.seed });
    }
    const hasHabit = Object.values(players).some((player) => Object.hasOwn(habits, player));
    const { item, outcome } = await (hasHabit ? withHabits() : withLevels());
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
