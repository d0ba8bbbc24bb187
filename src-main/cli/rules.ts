import type { Command } from 'commander';
import { startingState } from '@shared/core/match/loop';
import { rangeInWords, type Row } from '@shared/core/options';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { setAction } from './command';
import { rulesFields, table } from './output';
import { fieldsOf, type KeyedField } from '@shared/core/fields';

function defaultInWords(option: KeyedField): string {
  const name = option.key;
  if (option.kind !== 'records') return `${name}=${String(option.default)}`;
  const ids = (option.default as Row[]).map(({ id }) => id);
  return ids.length > 0 ? `${name}.ROW.COLUMN, with the rows ${ids.join(', ')}` : `${name}=[]`;
}

export function addRuleCommands(program: Command): void {
  setAction(
    program.command('scenarios').description('list the scenarios'),
    async ({ catalog, existingLibrary }) => {
      const ofGames = catalog.scenarios.map((scenario) => {
        const { id, rules, name, description } = scenario;
        const ruleSet = catalog.ruleSet(rules);
        return {
          id,
          ...rulesFields(rules),
          name,
          description,
          sides: ruleSet.sides(startingState(ruleSet, scenario)).map((side) => side.id),
        };
      });
      const own = ((await existingLibrary()?.ask('scenario.list', {})) ?? []).map(({ item, content }) => ({
        id: item.name,
        ...rulesFields(content.rules),
        name: item.name,
        description: content.description,
        sides: content.setup.armies.map(({ side }) => side.id),
        own: true,
        problems: faultsOf(catalog, content)
          .filter(stopsPlay)
          .map(({ message }) => message),
      }));
      const scenarios = [...ofGames, ...own];
      const rows = scenarios.map(({ id, rules, name, sides }) => [id, rules, name, sides.join(', ')]);
      return { json: { scenarios }, text: table(['Scenario', 'Rules', 'Name', 'Sides'], rows) };
    },
  );

  setAction(
    program.command('rules <id>').description('list a rule set’s options and tests'),
    ({ subject: id, catalog }) => {
      const ruleSet = catalog.ruleSet(id);
      const fields = fieldsOf(ruleSet.options);
      const options = fields.map((option) => ({
        name: option.key,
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
        ...fields.map(
          (option) =>
            `${defaultInWords(option)}\n    ${option.description}\n    It takes ${rangeInWords(option)}.`,
        ),
        '',
        table(
          ['Test', 'Parameters'],
          tests.map(({ name, parameters }) => [name, parameters.join(', ')]),
        ),
      ];
      const { rules, version } = rulesFields(ruleSet.id);
      return { json: { id: rules, version, name: ruleSet.name, options, tests }, text: text.join('\n') };
    },
  );
}
