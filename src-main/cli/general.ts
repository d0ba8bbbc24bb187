import { Argument, Option, type Command } from 'commander';
import type { OpenGeneral } from '@shared/api/general';
import { Refused } from '@shared/core/refusal';
import { TEMPERAMENTS, type Temperament } from '@shared/core/temperament';
import { listed, nameKey } from '@shared/core/words';
import { dealtGround, FEWEST_ZONES, MOST_ZONES, placeName, terrainOf, zonesOf } from '@shared/general/ground';
import type { Action } from '@shared/general/mind/actions';
import { PREDICAMENTS, type Predicament } from '@shared/general/mind/advice';
import { MISSION_IDS, usualObjective, type Mission } from '@shared/general/missions';
import { guessPeriod, PERIOD_IDS, type Period } from '@shared/general/periods';
import { ARMY_IDS, checkedSetup, dealtCommander, listOfRoster, type ArmyId } from '@shared/general/setup';
import { lineInWords, linesOf } from '@shared/general/shown/pages';
import { orderInWords, resultInWords, type BattleView } from '@shared/general/shown/view';
import { USUAL_SURPRISES } from '@shared/general/surprise-tables';
import { warningsOn, type ForeignRoster } from '@shared/rosters/foreign-roster';
import { readRoster } from '../files/rosters';
import { freshSeed } from '../services/context';
import { surprisesIn } from '../services/general';
import { itemNamed } from '../store/items';
import { countParser, setAction, type Call } from './command';
import { fileFrom } from './import-flags';
import { forTerminal, table, type Output } from './output';

type Report = Output & { json: object };

function deploymentReport({ view }: OpenGeneral): Report {
  const { ground, commander, mission, objective, period } = view;
  const deployment = [
    ...view.units
      .filter(({ army, zone }) => army === 'enemy' && zone)
      .map(({ name, zone }) => ({ unit: name, zone })),
    ...view.blinds.map(({ name, zone }) => ({ unit: null, zone, blind: name })),
  ];
  const zones = zonesOf(ground).map((zone) => ({ zone, terrain: terrainOf(ground, zone) }));
  const features = zones
    .filter(({ terrain }) => terrain !== 'open')
    .map(({ zone }) => placeName(ground, zone));
  return {
    json: { deployment, commander, mission, objective, period, zones },
    text: [
      `The zones run from A1, at your near left, to ${zones.at(-1)?.zone}, at your far right. Lay out ${listed(features)}.`,
      ...linesOf(view).map(lineInWords),
    ].join('\n'),
  };
}

function turnReport({ view }: OpenGeneral): Report {
  const { turn, surprises, news, hasQuit } = view;
  const orders = view.orders.map((order) => ({
    ...(view.units.some(({ id }) => id === order.unit)
      ? { unit: order.name }
      : { unit: null, blind: order.name }),
    order: order.order,
    words: orderInWords([order.name], order),
  }));
  const questions = view.questions.map(({ words, answer }, at) => ({ number: at + 1, words, answer }));
  const open = questions
    .filter(({ answer }) => answer === null)
    .map(({ number, words }) => `${number}. ${words}`);
  const asked =
    open.length > 0 ? ['', 'For sharper orders, use "general answer" on any of these:', ...open] : [];
  return {
    json: { turn, orders, surprises, news, questions, hasQuit },
    text: [turn === 0 ? 'Deployment' : `Turn ${turn}`, ...linesOf(view).map(lineInWords), ...asked].join(
      '\n',
    ),
  };
}

function tallyReport({ view }: OpenGeneral): Report {
  const units = view.units.map(({ name, army, strength, zone, kind, status }) => ({
    unit: name,
    side: army,
    strength,
    zone,
    kind,
    status,
  }));
  const blinds = view.blinds.map(({ name, zone }) => ({ blind: name, zone }));
  const rows = [
    ...units.map(({ unit, side, strength, zone, status }) => [unit, side, strength, zone ?? status]),
    ...blinds.map(({ blind, zone }) => [blind, 'enemy', '', zone]),
  ];
  return {
    json: { units, blinds, news: view.notes },
    text: [table(['Unit', 'Side', 'Strength', 'Zone'], rows), ...view.notes].join('\n'),
  };
}

function wholeReport(opened: OpenGeneral): Report {
  const { view } = opened;
  const [turn, tally] = [turnReport(opened), tallyReport(opened)];
  return {
    json: { ...tally.json, ...turn.json, ending: view.ending },
    text: [turn.text, tally.text, ...(view.ending ? [`${resultInWords(view)}.`] : [])].join('\n\n'),
  };
}

/** Where both armies have a unit of the name, it is his unless `side` says otherwise. */
function idOf(view: BattleView, name: string, side?: ArmyId): string {
  const units = [...view.units, ...view.blinds.map((blind) => ({ ...blind, army: 'enemy' }))].filter(
    ({ army }) => army === (side ?? army),
  );
  const [found, other] = units.filter((unit) => nameKey(unit.name) === nameKey(name));
  if (!found)
    throw new Refused(
      'no-such-unit',
      `There is no unit called "${name}". There are ${listed(units.map((unit) => unit.name))}.`,
    );
  if (other)
    console.error(
      forTerminal(`Both armies have ${found.name}, so his was taken. For yours, add --side mine.`),
    );
  return found.id;
}

function open({ subject, library }: Call<unknown>, use: 'read' | 'change'): Promise<OpenGeneral> {
  const { db, ask } = library(use);
  return ask('general.open', { id: itemNamed(db, 'general', subject).id });
}

async function act(call: Call<unknown>, action: (view: BattleView) => Action): Promise<OpenGeneral> {
  const { item, view } = await open(call, 'change');
  return call.library('change').ask('general.act', { ...item, action: action(view) });
}

function parseZones(text: string): [columns: number, rows: number] {
  const [columns = 0, rows = 0] = /^(\d)x(\d)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if ([columns, rows].every((count) => count >= FEWEST_ZONES && count <= MOST_ZONES)) return [columns, rows];
  throw new Refused('bad-option', `--zones is columns by rows, from 2x2 to 5x5, not "${text}".`);
}

function parseLost(text: string): number {
  if (/^\d{1,6}$/.test(text.trim())) return Number(text);
  throw new Refused('bad-option', `--lost must be a whole number, not "${text}".`);
}

interface NewFlags extends Record<ArmyId, string> {
  seed?: string;
  mission: Mission;
  character?: Temperament;
  period?: Period;
  zones?: [number, number];
}

async function rosterIn(path: string): Promise<ForeignRoster> {
  const file = fileFrom(path, {});
  const { roster, notes } = await readRoster(file);
  for (const note of [...warningsOn(roster), ...notes])
    console.error(forTerminal(`${file.fileName}: ${note}`));
  return roster;
}

async function begin({ subject: name, flags, library, existingLibrary }: Call<NewFlags>): Promise<Output> {
  const rosters = [await rosterIn(flags.enemy), await rosterIn(flags.mine)];
  const [enemy = [], mine = []] = rosters.map(listOfRoster);
  const { seed = freshSeed(), mission, character = null, zones: [columns, rows] = [3, 3] } = flags;
  const period =
    flags.period ??
    guessPeriod(rosters.flatMap(({ gameSystem, units }) => [gameSystem, ...units.map((unit) => unit.name)]));
  const ground = dealtGround(columns, rows, seed);
  const existing = existingLibrary();
  // Lists that are refused leave no library behind.
  const setup = checkedSetup({
    enemy,
    mine,
    period,
    ground,
    crossing: 2,
    mission,
    objective: usualObjective(ground, mission),
    commander: dealtCommander(period, seed),
    character,
    surprises: existing ? surprisesIn(existing.db) : USUAL_SURPRISES,
  });
  return deploymentReport(await library().ask('general.create', { name, seed, setup }));
}

export function addGeneralCommands(program: Command): void {
  const general = program.command('general').description('an opponent for your own table, under any rules');
  const command = (usage: string, description: string): Command =>
    general.command(usage).description(description);

  setAction(
    command('new <name>', 'he makes a secret plan, and deploys')
      .requiredOption('--enemy <file>', 'his army: any file that "roster import" reads')
      .requiredOption('--mine <file>', 'your army')
      .option('--seed <seed>', 'the same seed gives the same general')
      .addOption(
        new Option('--mission <mission>', 'what the battle is for').choices(MISSION_IDS).default('battle'),
      )
      .addOption(new Option('--character <character>', 'else it is dealt in secret').choices(TEMPERAMENTS))
      .addOption(new Option('--period <period>', 'else it is guessed from the names').choices(PERIOD_IDS))
      .option('--zones <size>', 'columns by rows; 3x3 unless given', parseZones),
    begin,
  );
  setAction(command('next <name>', 'his next turn'), async (call) =>
    turnReport(await act(call, () => ({ type: 'next' }))),
  );
  setAction<{ lost?: number; zone?: string; side?: ArmyId; gone?: 'fled' | 'left' }>(
    command('mark <name> <unit>', 'what happened on the table')
      .option('--lost <count>', 'how much more of its strength it has lost', parseLost)
      .option('--zone <zone>', 'where it is now, as B2 or "far left"')
      .addOption(
        new Option('--gone <how>', 'it has run away, or marched off the table').choices(['fled', 'left']),
      )
      .addOption(new Option('--side <side>', 'whose it is, if both armies have the name').choices(ARMY_IDS)),
    async (call) => {
      const { lost, zone, gone, side } = call.flags;
      if ([lost, zone, gone].some((given) => given !== undefined))
        return tallyReport(
          await act(call, (view) => ({
            type: 'mark',
            unit: idOf(view, call.args[1] ?? '', side),
            lost,
            zone,
            gone,
          })),
        );
      const opened = await open(call, 'read');
      idOf(opened.view, call.args[1] ?? '', side);
      return tallyReport(opened);
    },
  );
  setAction(command('spot <name> <blind>', 'your rules say that a blind has been seen'), async (call) =>
    tallyReport(
      await act(call, (view) => ({ type: 'spot', blind: idOf(view, call.args[1] ?? '', 'enemy') })),
    ),
  );
  setAction(
    command('answer <name> <number>', 'answer one of this turn’s questions').addArgument(
      new Argument('<answer>').choices(['yes', 'no']),
    ),
    async (call) => {
      const question = countParser('The question’s number', 3)(call.args[1] ?? '') - 1;
      return turnReport(await act(call, () => ({ type: 'answer', question, yes: call.args[2] === 'yes' })));
    },
  );
  setAction<{ when: Predicament }>(
    command('unit <name> <unit>', 'what one of his units does now').addOption(
      new Option('--when <case>', 'what has befallen it').choices(Object.keys(PREDICAMENTS)).default('now'),
    ),
    async (call) => {
      const { item, view } = await open(call, 'read');
      const unit = idOf(view, call.args[1] ?? '', 'enemy');
      const words = await call
        .library('read')
        .ask('general.advice', { id: item.id, unit, predicament: call.flags.when });
      return { json: { words }, text: words };
    },
  );
  setAction<{ chance?: number }>(
    command('ask <name> [question]', 'a weighted yes or no').option(
      '--chance <percent>',
      'of a yes; 50 unless given',
      countParser('--chance', 99),
    ),
    async (call) => {
      const { view } = await act(call, () => ({
        type: 'ask',
        question: call.args[1] ?? '',
        chance: call.flags.chance ?? 50,
      }));
      const words = view.notes.at(-1) ?? '';
      return { json: { words }, text: words };
    },
  );
  setAction(command('show <name>', 'the latest orders, and the tally'), async (call) =>
    wholeReport(await open(call, 'read')),
  );
  setAction(command('undo <name>', 'take back the last thing that was entered'), async (call) =>
    wholeReport(await call.library('change').ask('general.undo', (await open(call, 'change')).item)),
  );
  setAction(
    command('end <name>', 'end the battle').addArgument(
      new Argument('<winner>').choices([...ARMY_IDS, 'draw']),
    ),
    async (call) =>
      wholeReport(
        await act(call, () => ({
          type: 'end',
          winner: ARMY_IDS.find((army) => army === call.args[1]) ?? null,
        })),
      ),
  );
  setAction(command('reveal <name>', 'his plan, and all that he hid'), async (call) => {
    const { plan, lines } = await call.library('read').ask('general.reveal', (await open(call, 'read')).item);
    return { json: { plan, words: lines.join('\n') }, text: lines.join('\n\n') };
  });
}
