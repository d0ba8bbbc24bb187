import { basename } from 'node:path';
import { Argument, type Command } from 'commander';
import { SANDFILE, PRINTS, productsOf, type ExportSubject, type Product } from '@shared/api/files';
import type { Item, ItemKind } from '@shared/api/library';
import { PAPERS, type Paper } from '@shared/api/setting-choices';
import { Refused } from '@shared/core/refusal';
import { counted, listed, nameKey } from '@shared/core/words';
import { leftOutInWords } from '@shared/report/left-out';
import { readImportFile } from '../files/reading';
import { productFor, saveAs } from '../services/files';
import { ITEM_KINDS } from '../services/item-kinds';
import { outdatedPassages } from '../services/reports';
import { catalogOf } from '../store/catalog';
import type { Database } from '../store/database';
import { storedGame } from '../store/games';
import { findNamed, itemNamed, itemOf, itemsOfKind } from '../store/items';
import { setAction, withOptionFlags, type Pairs } from './command';
import type { Output } from './output';
import { pdfInOwnProcess } from './pdf';

interface OutFlags {
  out: string;
  paper?: Paper;
  set?: Pairs;
  standings?: boolean;
  appendix?: boolean;
  kind?: string;
  side?: string;
}

function paperNamed(name: string): Paper {
  const paper = PAPERS.find((known) => nameKey(known) === nameKey(name));
  if (paper) return paper;
  throw new Refused('bad-option', `--paper must be ${listed(PAPERS, 'or')}, not "${name}".`);
}

function withOut(command: Command, formats: string): Command {
  return command
    .requiredOption('--out <file>', formats)
    .option('--paper <size>', 'A4 or Letter; A4 unless given', paperNamed);
}

/** Matches go by id, games by id or name, and all else by name. */
function itemCalled(db: Database, kind: ItemKind, name: string): Item {
  const game = kind === 'game' ? storedGame(db, nameKey(name)) : undefined;
  if (game) return itemOf(db, game.id);
  if (kind !== 'match') return itemNamed(db, kind, name);
  const match = itemsOfKind(db, kind).find(({ id }) => String(id) === name.trim());
  if (match) return match;
  throw new Refused('not-found', `There is no match ${name}. The ids are in: match list`);
}

async function written(
  db: Database,
  of: ExportSubject,
  products: readonly Product[],
  flags: OutFlags,
): Promise<Output> {
  const { out, side, appendix, paper = 'A4', set: options = {} } = flags;
  const product = productFor(out, products);
  const { file, leftOut } = await saveAs(
    { db, pdfMaker: pdfInOwnProcess },
    { of, product, paper, options, side, appendix },
    out,
  );
  if (leftOut > 0) console.error(leftOutInWords(leftOut));
  const outdated = product === 'report' && 'id' in of ? outdatedPassages(db, of.id) : 0;
  if (outdated > 0)
    console.error(
      `The record has changed under ${counted(outdated, 'passage')} that you wrote. Your words were kept, and the report’s editor marks them.`,
    );
  return { json: { file }, text: `Wrote ${file}.` };
}

function exported(db: Database, kind: ItemKind, name: string, flags: OutFlags): Promise<Output> {
  const products = productsOf(kind).filter(
    (product) => !PRINTS.some((print) => print === product) && !(flags.standings && product === 'results'),
  );
  return written(db, { id: itemCalled(db, kind, name).id }, products, flags);
}

/** A game or one of its scenarios by its id, or else the one item of that name which has such a page. */
function subjectNamed(db: Database, product: Product, name: string, kind: string | undefined): ExportSubject {
  const key = nameKey(name);
  if (!kind && product === 'reference' && catalogOf(db).findRuleSet(key)) return { rules: key };
  if (!kind && catalogOf(db).scenariosWithId(key).length > 0) return { scenario: key };
  if (kind === 'match') return { id: itemCalled(db, kind, name).id };
  const found = (Object.keys(ITEM_KINDS) as ItemKind[])
    .filter((it) => it !== 'match' && (kind ?? it) === it && productsOf(it).includes(product))
    .flatMap((it) => findNamed(db, it, name) ?? []);
  const [item, other] = found;
  if (item && !other) return { id: item.id };
  if (!item)
    throw new Refused('not-found', `There is nothing called "${name}" that has ${product} to print.`);
  const kinds = listed(
    found.map((it) => it.kind),
    'or',
  );
  throw new Refused('ambiguous', `Several things are called "${name}". Add --kind, with ${kinds}.`);
}

export function addFileCommands(program: Command): void {
  const whole = `.${SANDFILE} is the whole of it, to share`;
  const report = `.html, .md, .pdf or .bbcode is the report; ${whole}`;
  const under = (kind: ItemKind, usage: string, description: string, formats: string): Command => {
    const group = program.commands.find((command) => command.name() === kind) ?? program.command(kind);
    const command = withOut(group.command(usage).description(description), formats);
    if (productsOf(kind).includes('report'))
      command.option('--appendix', 'end the report with the whole record');
    setAction<OutFlags>(command, ({ subject: name, flags, library }) =>
      exported(library('read').db, kind, name, flags),
    );
    return command;
  };
  under('match', 'report <id>', 'write a match up, or animate its replay', `.gif is the replay; ${report}`);
  under(
    'season',
    'export <name>',
    'write a season’s report or its results',
    `.csv or .xlsx is the results; .png is the standings as a picture; ${report}`,
  ).option('--standings', 'a grid of teams by races, in place of the list of results');
  under('campaign', 'export <name>', 'write a campaign’s history', report).alias('report');
  under('general', 'report <name>', 'write the battle up, turn by turn', report);
  under('roster', 'export <name>', 'write a roster as a spreadsheet', `.csv or .xlsx; ${whole}`);

  const anything = withOut(
    program.command('export').description('write anything in the library to a file'),
    whole,
  )
    .addArgument(new Argument('<kind>').choices(Object.keys(ITEM_KINDS)))
    .argument('<name>', 'its name, or a match’s id');
  setAction<OutFlags>(anything, ({ args: [kind = '', name = ''], flags, library }) =>
    exported(library('read').db, kind as ItemKind, name, flags),
  );

  const print = withOptionFlags(
    withOut(program.command('print').description('make a page to print'), '.pdf or .html'),
  )
    .addArgument(new Argument('<page>').choices(PRINTS))
    .argument('<name>', 'an army, roster, scenario, campaign, set of house rules or rule set')
    .option('--kind <kind>', 'which of them, where two share the name')
    .option('--side <side>', 'the side that is to read it, with its own secrets');
  setAction<OutFlags>(print, ({ args: [page = '', name = ''], flags, library }) => {
    const [{ db }, product] = [library('read'), page as Product];
    return written(db, subjectNamed(db, product, name, flags.kind), [product], flags);
  });

  const importing = program
    .command('import <file>')
    .description(`open a .${SANDFILE} file, or an army’s spreadsheet, as something new in the library`)
    .option('--dry-run', 'show what it holds, and store nothing');
  setAction<{ dryRun?: boolean }>(importing, async ({ subject: path, flags, library }) => {
    const file = { fileName: basename(path), bytes: readImportFile(path) };
    const { ask } = library();
    const use = await ask('exchange.identify', file);
    if (use !== 'whole')
      throw new Refused(
        'other-import',
        `${file.fileName} is for: ${use === 'results' ? 'season' : use} import`,
      );
    const { item, wasCalled, matches, pictures } = await ask(
      flags.dryRun ? 'exchange.preview' : 'exchange.import',
      file,
    );
    const { kind, name, summary } = item;
    return {
      json: { id: flags.dryRun ? null : item.id, kind, name, summary, matches, pictures },
      text: [
        `${name} (${kind}): ${summary}`,
        `With ${counted(matches, 'match', 'matches')} and ${counted(pictures, 'picture')}.`,
        ...(wasCalled === null ? [] : [`You have a ${wasCalled} already, which is left as it is.`]),
      ].join('\n'),
    };
  });
}
