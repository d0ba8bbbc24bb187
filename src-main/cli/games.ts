import { basename } from 'node:path';
import type { Command } from 'commander';
import { MOST_GAME_MEGABYTES } from '@shared/api/files';
import type { GameMove } from '@shared/api/games';
import { Refused } from '@shared/core/refusal';
import { counted, listed, nameKey } from '@shared/core/words';
import { faultInWords } from '@shared/engine/file/faults';
import { gameIdOf, versionHashOf } from '@shared/kit/rule-sets/version-id';
import { writtenRules } from '@shared/own-games/written';
import { readImportFile } from '../files/reading';
import { soundGame } from '../services/game-import';
import { exportGame } from '../services/games';
import { storedGame, versionsOf } from '../store/games';
import { setAction, type Call } from './command';
import { addGamePlaytest } from './designs';
import { table, type Output } from './output';

interface DryRunFlags {
  dryRun?: boolean;
}

async function importing({ subject, flags, catalog, library }: Call<DryRunFlags>): Promise<Output> {
  const file = { fileName: basename(subject), bytes: readImportFile(subject, MOST_GAME_MEGABYTES) };
  const found = soundGame(catalog, file);
  const ask = flags.dryRun ? undefined : library().ask;
  const { game, warnings } = (await ask?.('game.import', file)) ?? found;
  const behind = (await ask?.('game.moves', game))?.length ?? 0;
  const { id, name, scenarios, change } = game;
  const outcome = {
    'new-game': flags.dryRun ? 'has no faults, and would be a new game' : 'is in the library',
    'new-version': flags.dryRun ? 'has no faults, and would be a new version' : 'has a new version',
    none: 'is the same as in the library',
  }[change];
  const json = {
    id,
    version: versionHashOf(game.rules),
    name,
    scenarios,
    warnings: warnings.map(faultInWords),
  };
  const text = [
    `${name} (${id}) ${outcome}.`,
    ...json.warnings.map((warning) => `Warning. ${warning}`),
    `Its scenarios: ${listed(scenarios)}.`,
    ...(behind > 0
      ? [`Another version is used by ${counted(behind, 'item')}. See: game update ${id} --dry-run`]
      : []),
  ];
  return { json, text: text.join('\n') };
}

function moveInWords({ item, changes, obstacle }: GameMove, isDryRun: boolean): string {
  const outcome = obstacle ? 'cannot move' : isDryRun ? 'would move' : 'has moved';
  return [`${item.name} (${item.kind}) ${outcome}.`, ...(obstacle ? [obstacle] : changes)].join('\n    ');
}

async function updating({
  subject,
  flags: { dryRun = false },
  catalog,
  library,
}: Call<DryRunFlags>): Promise<Output> {
  const { id: rules, name, game } = writtenRules(catalog, subject);
  const { ask } = library(dryRun ? 'read' : 'change');
  const moves = await ask('game.moves', { rules });
  if (!dryRun)
    await ask('game.move', {
      rules,
      items: moves.flatMap(({ item, obstacle }) => (obstacle ? [] : item.id)),
    });
  const items = moves.map(({ item, changes, obstacle }) => ({
    kind: item.kind,
    name: item.name,
    moved: !dryRun && !obstacle,
    changes,
    obstacle,
  }));
  return {
    json: { id: game.id, version: versionHashOf(rules), items },
    text:
      moves.map((move) => moveInWords(move, dryRun)).join('\n') ||
      `Nothing is on another version of ${name}.`,
  };
}

export function addGameCommands(program: Command): void {
  const game = program
    .command('game')
    .description('games that are written as YAML or JSON: your own, and those on the shelf');

  setAction(
    game
      .command('import <file>')
      .description('add a game, or a new version of one')
      .option('--dry-run', 'look for faults, and store nothing'),
    importing,
  );

  setAction<{ out: string }>(
    game
      .command('export <id>')
      .description('write the file of a game of your own, or of one on the shelf')
      .requiredOption('--out <file>', 'the file to write'),
    ({ subject, flags, library }) => {
      const file = exportGame(library('read').db, subject, flags.out);
      return { json: { file }, text: `Wrote ${file}.` };
    },
  );

  setAction(
    game.command('list').description('list the built-in games, your own and the shelf’s'),
    ({ catalog }) => {
      const games = catalog.ruleSets.map(({ id, name }) => {
        const version = versionHashOf(id);
        const shelf = catalog.isShipped(id);
        return {
          id: gameIdOf(id),
          name,
          own: version !== undefined && !shelf,
          ...(shelf && { shelf }),
          version,
        };
      });
      const rows = games.map(({ id, name, own, shelf, version }) => [
        id,
        name,
        own ? 'yours' : shelf ? 'the shelf' : 'built in',
        version ?? '',
      ]);
      return { json: { games }, text: table(['Game', 'Name', 'From', 'Version'], rows) };
    },
  );

  setAction(
    game.command('delete <id>').description('put a game in the bin; whatever uses it goes on working'),
    async ({ subject, catalog, library }) => {
      const {
        name,
        game: { id },
      } = writtenRules(catalog, subject);
      if (id !== nameKey(subject))
        throw new Refused('bad-option', `A game is deleted with all its versions: game delete ${id}`);
      if (!catalog.ownVersion(id))
        throw new Refused(
          'built-in',
          `${name} is on the shelf, which comes with Sandtable. It cannot be deleted.`,
        );
      const { db, ask } = library('change');
      await ask('library.delete', { id: storedGame(db, id)?.id ?? 0 });
      return { json: { id }, text: `${name} is in the library’s bin.` };
    },
  );

  setAction(
    game
      .command('update <id>')
      .description('move armies, scenarios, house rules, plans and campaigns to the current version')
      .option('--dry-run', 'say what would change, and store nothing'),
    updating,
  );

  setAction(
    game.command('versions <id>').description('list a game’s versions, the newest first'),
    ({ subject, catalog, library }) => {
      const { id } = writtenRules(catalog, subject).game;
      const versions = versionsOf(library('read').db, id).map((it) => ({
        ...it,
        current: it.rules === catalog.ownVersion(id),
      }));
      const rows = versions.map(({ rules, addedAt, current }) => [rules, addedAt, current ? 'current' : '']);
      return { json: { versions }, text: table(['Version', 'Added', ''], rows) };
    },
  );

  addGamePlaytest(game);
}
