import type { OwnGame } from '@shared/api/games';
import type { Item } from '@shared/api/library';
import { present } from '@shared/core/refusal';
import { gameIdOf, isSameGame } from '@shared/kit/rule-sets/version-id';
import { writtenText } from '@shared/own-games/written';
import { requireWritable, writeAtomically } from '../disk/writing';
import { catalogOf } from '../store/catalog';
import { fileOf, read, type Database } from '../store/database';
import { allVersions, gamesIn, usesOfVersions, versionsOf } from '../store/games';
import { itemOf, unarchivedItems } from '../store/items';
import { writing, type Handlers } from './context';
import { importGame, previewGame } from './game-import';
import { makeCurrent } from './game-kind';
import { itemsBehind, moveItems, movesTo } from './game-moves';

/** Writes the game's text as it was imported, and gives the file's full path. */
export function exportGame(db: Database, id: string, path: string): string {
  const bytes = Buffer.from(writtenText(catalogOf(db), id));
  const file = requireWritable(path, fileOf(db));
  writeAtomically(file, { bytes });
  return file;
}

function ownGame(db: Database, item: Item, allUses: ReturnType<typeof usesOfVersions>): OwnGame {
  const rules = present(item.rules, 'version');
  const uses = allUses.filter((use) => isSameGame(use.rules, rules));
  const versions = versionsOf(db, gameIdOf(rules)).map((version) => ({
    ...version,
    uses: uses.filter((use) => use.rules === version.rules).length,
  }));
  return { item, rules, versions, behind: itemsBehind(db, rules, uses).length };
}

export const gameHandlers: Handlers<'game'> = {
  'game.texts': ({ db }, { known }) =>
    read(db, () => {
      const games = gamesIn(db);
      const wanted = [...allVersions(db), ...games.shipped()].filter((rules) => !known.includes(rules));
      const texts = Object.fromEntries(wanted.map((rules) => [rules, games.textOf(rules) ?? '']));
      return { current: games.current(), shipped: games.shipped(), texts };
    }),
  'game.list': ({ db }) =>
    read(db, () => {
      const uses = usesOfVersions(db);
      return unarchivedItems(db, ['game']).map((item) => ownGame(db, item, uses));
    }),
  'game.open': ({ db }, { id }) => read(db, () => ownGame(db, itemOf(db, id, 'game'), usesOfVersions(db))),
  'game.preview': ({ catalog }, file) => previewGame(catalog, file),
  'game.import': ({ db }, file) => importGame(db, file),

  async 'game.export'({ db, windowServices }, { rules }) {
    const format = writtenText(catalogOf(db), rules).trimStart().startsWith('{') ? 'json' : 'yaml';
    const path = await present(windowServices, 'window').whereToSave(`${gameIdOf(rules)}.${format}`, format);
    return path === null ? null : { file: exportGame(db, rules, path) };
  },

  'game.useVersion': writing(({ db }, { rules }) => {
    makeCurrent(db, rules);
    return null;
  }),

  'game.moves': ({ db }, { rules }) => read(db, () => movesTo(db, rules)),
  'game.move': writing(({ db }, { rules, items }) => {
    moveItems(db, rules, items);
    return null;
  }),
};
