import type { Command } from 'commander';
import { startingState } from '@shared/core/match/loop';
import { oddsOf } from '@shared/core/odds';
import { rangeInWords, resolveOptions } from '@shared/core/options';
import { namedTestOf, ruleSetOf, SCENARIOS } from '@shared/rules/registry';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { pair, runs, type Pairs } from './command';
import { table } from './output';

export function addRuleCommands(program: Command): void {
  runs(program.command('scenarios').description('list the scenarios'), async ({ existingLibrary }) => {
    const builtIn = SCENARIOS.map((scenario) => {
      const { id, rules, name, description } = scenario;
      const ruleSet = ruleSetOf(rules);
      return {
        id,
        rules,
        name,
        description,
        sides: ruleSet.sides(startingState(ruleSet, scenario)).map((side) => side.id),
      };
    });
    const own = ((await existingLibrary()?.ask('scenario.list', {})) ?? []).map(({ item, content }) => ({
      id: item.name,
      rules: content.rules,
      name: item.name,
      description: content.description,
      sides: content.setup.armies.map(({ side }) => side.id),
      own: true,
      problems: faultsOf(content)
        .filter(stopsPlay)
        .map(({ message }) => message),
    }));
    const scenarios = [...builtIn, ...own];
    const rows = scenarios.map(({ id, rules, name, sides }) => [id, rules, name, sides.join(', ')]);
    return { json: { scenarios }, text: table(['Scenario', 'Rules', 'Name', 'Sides'], rows) };
  });

  runs(
    program.command('rules <id>').description('list a rule set’s options and tests'),
    ({ args: [id = ''] }) => {
      const ruleSet = ruleSetOf(id);
      const options = Object.entries(ruleSet.options).map(([name, option]) => ({
        name,
        default: option.default,
        description: option.description,
        range: rangeInWords(option),
      }));
      const tests = Object.entries(ruleSet.tests).map(([name, { description, parameters }]) => ({
        name,
        description,
        parameters: Object.keys(parameters),
      }));
      const text = [
        ...options.map(
          (option) =>
            `${option.name}=${String(option.default)}\n    ${option.description}\n    It takes ${option.range}.`,
        ),
        '',
        table(
          ['Test', 'Parameters'],
          tests.map(({ name, parameters }) => [name, parameters.join(', ')]),
        ),
      ];
      return { json: { id: ruleSet.id, name: ruleSet.name, options, tests }, text: text.join('\n') };
    },
  );

  const odds = program
    .command('odds')
    .description('give the exact odds of a test')
    .argument('<test>')
    .argument('[name=value...]', 'its parameters', pair);
  runs(odds, ({ args: [name = '', ...given] }) => {
    const test = namedTestOf(name);
    const parameters = resolveOptions(
      test.parameters,
      given.reduce<Pairs>((all, text) => pair(text, all), {}),
      'parameter',
    );
    const { exact, outcomes } = oddsOf((dice) => test.run(parameters, dice));
    const fields = Object.keys(outcomes[0]?.outcome ?? {});
    const inOrder = new Intl.Collator('en', { numeric: true });
    outcomes.sort((a, b) =>
      inOrder.compare(Object.values(a.outcome).join(' '), Object.values(b.outcome).join(' ')),
    );
    const rows = outcomes.map(({ outcome, probability, chance, margin }) => [
      ...fields.map((field) => String(outcome[field])),
      probability,
      `${(chance * 100).toFixed(1)}%${margin === undefined ? '' : ` ±${(margin * 100).toFixed(1)}`}`,
    ]);
    return {
      json: {
        exact,
        outcomes: outcomes.map(({ outcome, probability, margin }) => ({ outcome, probability, margin })),
      },
      text: table([...fields, 'odds', 'chance'], rows),
    };
  });
}
