import { checkDice, checkPlayable, checkShapes, checkTests } from './checks';
import { quoted, type Fault } from './faults';
import { SECTIONS, type Word, type WrittenGame } from './game';
import { GAME_LIMITS } from './limits';
import { Part, type Findings } from './part';
import { troopTagsOf, withProfile } from './profiles';
import { outlineOfActions, readActions, readMelee, readReactions } from './read-actions';
import { readArmies } from './read-armies';
import { readBlocks, readLooks } from './read-blocks';
import { readDice } from './read-dice';
import { EXTRA_KEYS, readExtras } from './read-extras';
import { readAuras, readCards, readOptions } from './read-influences';
import { readLists, readProfile, readQualities } from './read-lists';
import { readCounters, readMarkers, readTable, readTerrain, readTroops } from './read-pieces';
import { readTest, requireMarching } from './read-procedures';
import { readOrder, readPhases, readRetreat } from './read-turn';
import { readWords, type Pieces } from './read-words';
import { roomOn, unitsIn } from './table-size';
import { readPage } from './yaml';

const FORMAT = 1;

/** The game is null if there is any fault. Both lists are in the order of their lines. */
export interface Reading extends Findings {
  game: WrittenGame | null;
}

function readId(part: Part, taken: readonly string[]): string {
  const id = part.required('my-game').text().toLowerCase();
  const plain = id.replace(/[^a-z0-9_]+/g, '-').replace(/^[-_]+|-$/g, '') || 'my-game';
  if (taken.includes(id))
    part.fault(
      `The id ${quoted(id)} belongs to a game that comes with Sandtable.`,
      `Give yours another id, such as "my-${id}".`,
    );
  else if ((id !== '' || part.value === '') && !/^[a-z0-9][a-z0-9_-]*$/.test(id))
    part.fault('An id can have only letters from a to z, digits and hyphens.', `Write ${quoted(plain)}.`);
  return id || plain;
}

function readShare(part: Part): number {
  const percent = Number(String(part.value).replace(/\s*%$/, ''));
  if (!(percent > 1 && percent <= 100)) return part.number(0.5, 0.01, 1, 'any');
  part.fault(
    `"breakAt" is a share of the army, from 0.01 to 1, and is ${quoted(String(part.value))}.`,
    `Write ${percent / 100}.`,
  );
  return 0.5;
}

/** All that a game's formulas can name, and the parts that give those names. */
function readPieces(file: Part): Pieces & ReturnType<typeof outlineOfActions> & ReturnType<typeof readWords> {
  const { marches, attacksInContact } = outlineOfActions(file.get('actions'));
  const profile = readProfile(file.get('profile'));
  const troops = readTroops(file.get('troops'), profile).map((it) => withProfile(profile, it, it.profile));
  const pieces = {
    marches,
    profile,
    troops,
    terrain: readTerrain(file.get('terrain'), troopTagsOf(troops, profile), marches),
    options: readOptions(file.get('options')),
    qualities: readQualities(file.get('lists')),
  };
  return { ...pieces, attacksInContact, ...readWords(file, pieces) };
}

/** The names that the formulas of a file can read, whatever faults it has. */
export function wordsOfFile(value: unknown): Word[] {
  const page = { value, faults: [], lineOf: () => 1 };
  return readPieces(new Part(value, [], page, { faults: [], warnings: [] })).words;
}

function readParts(file: Part, taken: readonly string[]): WrittenGame {
  file.withKeys([
    'format',
    'id',
    'name',
    'facing',
    'withdrawal',
    'lists',
    'looks',
    ...SECTIONS,
    ...EXTRA_KEYS,
  ]);
  const format = file.get('format').required(String(FORMAT));
  if (format.number(FORMAT, 1, GAME_LIMITS.number) !== FORMAT)
    format.fault(
      `This Sandtable reads format ${FORMAT}, and the file says ${quoted(String(format.value))}.`,
      `Write "format: ${FORMAT}", or get a newer Sandtable.`,
    );
  const id = readId(file.get('id'), taken);
  const { marches, attacksInContact, profile, troops, terrain, options, qualities, words, definitions } =
    readPieces(file);
  requireMarching(file, ['blocks', 'formations'], marches);
  const counters = readCounters(file.get('counters'));
  const keysIn = (section: string, most: number): string[] =>
    file
      .get(section)
      .named(most)
      .map(({ key }) => key);
  const names = {
    id,
    words,
    marches,
    attacksInContact,
    dice: readDice(file.get('dice')),
    markers: keysIn('markers', GAME_LIMITS.markers),
    tests: keysIn('tests', GAME_LIMITS.tests),
    formations: keysIn('formations', GAME_LIMITS.others),
    counters: counters.map(({ name }) => name),
  };
  const actions = readActions(file.get('actions'), names);
  const turn = file.get('turn').withKeys(['order', 'actions', 'phases']);
  const order = readOrder(turn.get('order'), names);
  const victory = file.get('victory').withKeys(['breakAt', 'turns', 'judged']);
  const prose = Object.fromEntries(SECTIONS.map((key) => [key, file.get(key).about])) as WrittenGame['prose'];
  const [table, zone] = [readTable(file.get('ground')), file.get('ground').get('zone')];
  const lists = readLists(file.get('lists'), { words, troops, profile, qualities });
  const rules = {
    id,
    name: file.get('name').required('My game').text(100).replace(/\s+/g, ' ') || id,
    about: file.about,
    prose: { ...prose, turn: `${prose.turn} ${turn.get('order').about}`.trim() },
    table,
    zoneDepth: zone.isGiven
      ? zone.number(2, 1, (table.grid?.rows ?? table.depth) / 2, table.grid ? 'whole' : 'any')
      : null,
    facing: file.get('facing').yesOrNo(marches),
    words,
    troops,
    terrain,
    markers: readMarkers(
      file.get('markers').named(GAME_LIMITS.markers),
      keysIn('actions', GAME_LIMITS.actions),
    ),
    counters,
    definitions,
    blocks: marches ? readBlocks(file, words) : null,
    looks: readLooks(file.get('looks'), words),
    lists,
    auras: readAuras(file.get('auras').named(GAME_LIMITS.auras), words),
    options,
    dice: names.dice,
    cards: readCards(file.get('cards'), words),
    order,
    phases: readPhases(turn, actions, order, names),
    actions,
    reactions: readReactions(file.get('reactions'), actions, names),
    melee: readMelee(file.get('melee'), actions, names),
    tests: file
      .get('tests')
      .named(GAME_LIMITS.tests)
      .map((part) => readTest(part, actions, names)),
    retreat: readRetreat(file, names),
    breakAt: readShare(victory.get('breakAt')),
    endsAtOnce: victory.get('judged').oneOf(['at once', 'as a turn ends'] as const) !== 'as a turn ends',
    turns: victory.get('turns').number(20, 1, GAME_LIMITS.turns),
    armies: readArmies(file.get('armies'), troops, lists),
  };
  if (marches && (table.grid || !rules.facing))
    file
      .get(table.grid ? 'ground' : 'facing')
      .fault('Units march only on open ground, and with a facing.', 'Write "kind: open" and "facing: true".');
  return { ...rules, ...readExtras(file, rules) };
}

function checkRoom(file: Part, game: WrittenGame): void {
  game.armies.forEach((army, index) => {
    if (unitsIn(army) <= roomOn(game)) return;
    const message = `${quoted(army.name)} has ${unitsIn(army)} units, and half of the ground has room for ${roomOn(game)}.`;
    file
      .get('armies')
      .get(army.name)
      [index === 0 ? 'fault' : 'warn'](message, 'Make the ground larger, or the army smaller.');
  });
}

function inOrder(faults: readonly Fault[]): Fault[] {
  const once = new Map(faults.map((fault) => [`${fault.line} ${fault.message}`, fault]));
  return [...once.values()].sort((a, b) => a.line - b.line);
}

/** Reads a game's file, and finds every fault in it. `taken` are the ids that it may not have. */
export function readGame(text: string, taken: readonly string[] = []): Reading {
  const page = readPage(text);
  if (Array.isArray(page)) return { game: null, faults: inOrder(page), warnings: [] };
  const findings: Findings = { faults: [...page.faults], warnings: [] };
  const file = new Part(page.value, [], page, findings);
  if (!(page.value instanceof Map)) {
    file.fault(
      file.isGiven ? 'This is not a game.' : 'The file is empty.',
      'A game begins with the lines "format: 1", "id:" and "name:".',
    );
    return { game: null, ...findings };
  }
  const game = readParts(file, taken);
  // A stand-in for a faulty formula says nothing of who can act.
  if (findings.faults.length === 0) {
    checkPlayable(file, game);
    checkShapes(file, game);
  }
  checkTests(file, game);
  checkDice(file, game);
  if (!findings.faults.some(({ path }) => path[0] === 'ground')) checkRoom(file, game);
  const faults = inOrder(findings.faults);
  return {
    game: faults.length > 0 ? null : game,
    faults,
    warnings: faults.length > 0 ? [] : inOrder(findings.warnings),
  };
}
