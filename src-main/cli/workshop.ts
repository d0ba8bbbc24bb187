import type { Command } from 'commander';
import type { Odds } from '@shared/core/dice/odds';
import { givenOptions, resolveOptions } from '@shared/core/options';
import { percent, sampledPercent } from '@shared/core/words';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { rulebookMarkdown } from '@shared/report/rulebook-markdown';
import { readPurse } from '@shared/season/purse';
import { changesIn } from '@shared/workshop/changes';
import type { House } from '@shared/workshop/house';
import { inWords } from '@shared/workshop/odds/in-words';
import { expressionOdds, spreadOf, testOdds } from '@shared/workshop/odds/lab';
import { readExpression } from '@shared/workshop/odds/notation';
import { houseNamed } from '../services/documents';
import { findNamed } from '../store/items';
import { parsePair, setAction, withOptionFlags, type Call, type Pairs, type RuleFlags } from './command';
import { rulesFields, table, type Output } from './output';

/** A longer fraction is left to the JSON. */
const WIDEST_FRACTION = 41;

const LARGE_NUMBER = new Intl.NumberFormat('en', { notation: 'compact', compactDisplay: 'long' });

/** A chance too small for a percentage is "1 in 20 billion", for as long as there are words for it. */
function chanceInWords({ chance, margin }: Odds<unknown>['outcomes'][number], exact: boolean): string {
  if (!exact) return `${sampledPercent(chance, 2)} ±${((margin ?? 0) * 100).toFixed(2)}`;
  return chance > 1e-15 && chance < 0.00005 ? `1 in ${LARGE_NUMBER.format(1 / chance)}` : percent(chance, 2);
}

function oddsReport<T>(
  { exact, samples, outcomes }: Odds<T>,
  fields: string[],
  cellsOf: (outcome: T) => string[],
  readAs: string,
  ...notes: string[]
): Output {
  const fits = outcomes.every(({ probability }) => probability.length <= WIDEST_FRACTION);
  const rows = outcomes.map((it) => [
    ...cellsOf(it.outcome),
    ...(fits ? [it.probability] : []),
    chanceInWords(it, exact),
  ]);
  if (!fits) notes.push('The exact fractions are too long to show here. --json has them.');
  const sampling = exact
    ? []
    : [`This is too big to work out exactly, so it was rolled ${samples?.toLocaleString('en')} times.`];
  return {
    json: {
      exact,
      samples,
      readAs,
      outcomes: outcomes.map(({ outcome, probability, margin }) => ({ outcome, probability, margin })),
    },
    text: [
      table([...fields, ...(fits ? ['odds'] : []), 'chance'], rows),
      [`Read as ${readAs}.`, ...notes, ...sampling].join('\n'),
    ].join('\n\n'),
  };
}

/** An id with digits could be mistyped dice, so it names a test only if there is such a game. */
function namesATest(catalog: Catalog, name: string): boolean {
  if (/^\s*[a-z][a-z-]+\.[a-z]/i.test(name)) return true;
  const game = /^\s*([\w-]+)\../.exec(name)?.[1];
  return game !== undefined && catalog.findRuleSet(game) !== undefined;
}

function odds({ args, catalog, ruleOptions }: Call<RuleFlags>, command: Command): Output {
  const [name = '', ...given] = args;
  if (!namesATest(catalog, name)) {
    const text = args.join(' ');
    const found = expressionOdds(text);
    const { mean, deviation } = spreadOf(found);
    const note = `Mean ${mean.toFixed(2)}, standard deviation ${deviation.toFixed(2)}.`;
    const roll = readExpression(text);
    const heading = roll.kind === 'stage' || (roll.kind === 'dice' && roll.counting) ? 'count' : 'total';
    return oddsReport(found, [heading], (total) => [String(total)], inWords(roll), note);
  }
  if (given.some((text) => text.indexOf('=') < 1)) command.error('Write each parameter as name=value.');
  const parameters = given.reduce<Pairs>((all, text) => parsePair(text, all), {});
  const options = ruleOptions(catalog.testWithRules(name).rules.id);
  const found = testOdds(catalog, { test: name, parameters, options });
  const fields = Object.keys(found.outcomes[0]?.outcome ?? {});
  const values = Object.entries(
    resolveOptions(catalog.test(name).parameters, parameters, 'parameter'),
  ).filter(([, value]) => value !== undefined);
  const readAs = [`the test ${name}`, ...values.map(([key, value]) => `${key}=${String(value)}`)].join(', ');
  return oddsReport(found, fields, (outcome) => fields.map((field) => String(outcome[field])), readAs);
}

function houseReport(catalog: Catalog, name: string, house: House): Output {
  const rules = catalog.ruleSet(house.rules);
  const lines = changesIn(rules, house.options).map((change) => `${change.name}: ${change.text}`);
  const purse = house.purse ? [`Purse: ${house.purse.join(', ')}.`] : [];
  return {
    json: { name, ...house, ...rulesFields(house.rules) },
    text: [`${name}, for ${rules.name}`, ...lines, ...purse].join('\n'),
  };
}

export function addWorkshopCommands(program: Command): void {
  const asking = withOptionFlags(
    program.command('odds').description('give the odds of dice, such as 3d6+2, or of a named test'),
  )
    .argument('<expression|test>')
    .argument('[name=value...]', 'a test’s parameters');
  setAction<RuleFlags>(asking, (call) => odds(call, asking));

  const rulebook = program.command('rulebook <id>').description('print a rule set’s rules as Markdown');
  setAction(withOptionFlags(rulebook), ({ subject, catalog, ruleOptions }) => {
    const rules = catalog.ruleSet(subject);
    const markdown = rulebookMarkdown(rules, givenOptions(rules.options, ruleOptions(rules.id)));
    const { rules: id, version } = rulesFields(rules.id);
    return { json: { id, version, markdown }, text: markdown.trimEnd() };
  });

  const house = program.command('house').description('saved house rules');
  setAction(house.command('list').description('list them'), async ({ existingLibrary }) => {
    const saved = (await existingLibrary()?.ask('house.list', {})) ?? [];
    const houses = saved.map(({ item, content }) => ({
      name: item.name,
      ...content,
      ...rulesFields(content.rules),
    }));
    const rows = saved.map(({ item }) => [item.name, item.summary]);
    return { json: { houses }, text: rows.length > 0 ? table(['Name', 'Changes'], rows) : 'None yet.' };
  });
  setAction(
    house.command('show <name>').description('say what they change'),
    ({ subject: name, catalog, existingLibrary }) =>
      houseReport(catalog, name, houseNamed(existingLibrary()?.db, name)),
  );
  const saving = house
    .command('save <name>')
    .description('make a set, or change more in one')
    .option('--rules <id>', 'the rule set, for a new one')
    .option('--set <name=value>', 'set a rule option; may be repeated', parsePair)
    .option('--purse <prizes>', 'the prizes of a season', readPurse);
  setAction<RuleFlags & { rules?: string; purse?: number[] }>(
    saving,
    async ({ subject: name, flags, catalog, library, ruleOptions }) => {
      const { db, ask } = library();
      const item = findNamed(db, 'house', name);
      const before = item && houseNamed(db, name);
      const rules = catalog.ruleSet(
        flags.rules ?? before?.rules ?? saving.error('A new set needs --rules.'),
      ).id;
      const options = ruleOptions(rules, { house: item && name, set: flags.set });
      const content = { rules, options, purse: flags.purse ?? before?.purse };
      await (item ? ask('house.save', { ...item, content }) : ask('house.create', { name, content }));
      return houseReport(catalog, name, houseNamed(db, name));
    },
  );
}
