import { checkDice, checkPlayable, checkTests } from './checks';
import { quoted, type Fault } from './faults';
import { BLOCKED_RETREATS, SECTIONS, STANDING_WORDS, type WrittenGame } from './game';
import { GAME_LIMITS } from './limits';
import { Part, type Findings } from './part';
import { readActions, readMelee, readReactions } from './read-actions';
import { readDice } from './read-dice';
import { readAuras, readCards, readOptions, wordsOfInfluences } from './read-influences';
import { readArmies, readTable, readTerrain, readTroops, requireFreeWord, wordsOf } from './read-pieces';
import { readTest } from './read-procedures';
import { readOrder, readPhases } from './read-turn';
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
    part.fault(`The id ${quoted(id)} belongs to a game that comes with Sandtable.`, `Write "my-${id}".`);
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

function readParts(file: Part, taken: readonly string[]): WrittenGame {
  file.withKeys(['format', 'id', 'name', 'facing', ...SECTIONS]);
  const format = file.get('format').required(String(FORMAT));
  if (format.number(FORMAT, 1, GAME_LIMITS.number) !== FORMAT)
    format.fault(
      `This Sandtable reads format ${FORMAT}, and the file says ${quoted(String(format.value))}.`,
      `Write "format: ${FORMAT}", or get a newer Sandtable.`,
    );
  const id = readId(file.get('id'), taken);
  const troops = readTroops(file.get('troops'));
  const terrain = readTerrain(file.get('terrain'), troops);
  const markerParts = file.get('markers').named(GAME_LIMITS.markers);
  const testParts = file.get('tests').named(GAME_LIMITS.tests);
  const markerNames = markerParts.map(({ key }) => key);
  const auraParts = file.get('auras').named(GAME_LIMITS.auras);
  const [options, dice] = [readOptions(file.get('options')), readDice(file.get('dice'))];
  const allWords = [
    ...wordsOf(
      troops,
      markerNames,
      terrain,
      auraParts.map(({ key }) => key),
    ),
    ...wordsOfInfluences(file, options),
  ];
  const words = allWords.slice(0, GAME_LIMITS.words + STANDING_WORDS.length);
  if (allWords.length > words.length)
    file
      .get('troops')
      .fault(
        `A game can have at most ${GAME_LIMITS.words} different numbers, tags and markers.`,
        'Take some out.',
      );
  const names = { id, words, dice, markers: markerNames, tests: testParts.map(({ key }) => key) };
  const actions = readActions(file.get('actions'), names);
  const markers = markerParts.map((part) => {
    requireFreeWord(part.withKeys(['forbids']), part.key);
    return {
      name: part.key,
      about: part.about,
      forbids: part.get('forbids').someOf(
        actions.map(({ name }) => name),
        'action',
      ),
    };
  });
  const turn = file.get('turn').withKeys(['order', 'actions', 'phases']);
  const victory = file.get('victory').withKeys(['breakAt', 'turns']);
  const prose = Object.fromEntries(SECTIONS.map((key) => [key, file.get(key).about])) as WrittenGame['prose'];
  return {
    id,
    name: file.get('name').required('My game').text(100).replace(/\s+/g, ' ') || id,
    about: file.about,
    prose: { ...prose, turn: `${prose.turn} ${turn.get('order').about}`.trim() },
    table: readTable(file.get('ground')),
    facing: file.get('facing').yesOrNo(false),
    words,
    troops,
    terrain,
    markers,
    auras: readAuras(auraParts, words),
    options,
    dice,
    cards: readCards(file.get('cards'), words),
    order: readOrder(turn.get('order'), names),
    phases: readPhases(turn, actions),
    actions,
    reactions: readReactions(file.get('reactions'), actions, names),
    melee: readMelee(file.get('melee'), actions, names),
    tests: testParts.map((part) => readTest(part, actions, names)),
    blockedRetreat:
      file.get('retreat').withKeys(['blocked']).get('blocked').oneOf(BLOCKED_RETREATS) ?? 'stops',
    breakAt: readShare(victory.get('breakAt')),
    turns: victory.get('turns').number(20, 1, GAME_LIMITS.turns),
    armies: readArmies(file.get('armies'), troops),
  };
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
  if (findings.faults.length === 0) checkPlayable(file, game);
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
