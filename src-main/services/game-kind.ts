import { z } from 'zod';
import { REAL_TABLE } from '@shared/campaign/real-table';
import { present, Refused } from '@shared/core/refusal';
import { checked, idSchema } from '@shared/core/schemas';
import { faultInWords } from '@shared/engine/file/faults';
import { readGame } from '@shared/engine/file/read-game';
import type { Catalog, GameTexts } from '@shared/kit/rule-sets/catalog';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { gameIdOf, isSameGame } from '@shared/kit/rule-sets/version-id';
import { gameInWords, writtenRules } from '@shared/own-games/written';
import { OTHER_BOOKS } from '@shared/report/rulebooks';
import { unbinItem } from '../store/bin';
import { catalogOf } from '../store/catalog';
import type { Database } from '../store/database';
import {
  putVersion,
  setCurrentVersion,
  storedGame,
  textOfVersion,
  versionIdFor,
  versionsOf,
} from '../store/games';
import {
  bracketedNames,
  findNamed,
  freeName,
  insertItem,
  itemOf,
  renameItem,
  reviseItem,
} from '../store/items';
import type { ItemBehaviour } from './context';

/** The ids that no user's game can have. */
export function reservedIds({ builtInIds }: Catalog): string[] {
  return [...builtInIds, ...Object.values(OTHER_BOOKS), REAL_TABLE];
}

/** Why a game cannot stand beside the catalog's others, if it cannot. */
export function clashOf(catalog: Catalog, { id: rules, scenarios }: RuleSet): string | undefined {
  const other = scenarios
    .flatMap(({ id }) => catalog.scenariosWithId(id))
    .find((scenario) => !isSameGame(scenario.rules, rules));
  return (
    other && `Its scenario "${other.id}" would have the id of one in ${catalog.ruleSet(other.rules).name}.`
  );
}

/** Makes a stored version the current one of its game, which is added or taken out of the bin if need be. Gives its item. */
export function makeCurrent(db: Database, version: string): number {
  const rules = writtenRules(catalogOf(db), version);
  const stored = storedGame(db, rules.game.id);
  if (stored?.rules === rules.id && !stored.isBinned) return stored.id;
  const clash = clashOf(catalogOf(db), rules);
  if (clash) throw new Refused('id-taken', clash);
  const status = { summary: gameInWords(rules.game), finished: false };
  const isOwnName = stored !== undefined && findNamed(db, 'game', rules.name)?.id === stored.id;
  const name = isOwnName ? rules.name : freeName(db, 'game', bracketedNames(rules.name));
  const id = stored?.id ?? insertItem(db, 'game', name, status);
  if (stored) {
    unbinItem(db, id);
    renameItem(db, id, name);
    reviseItem(db, id, status);
  }
  setCurrentVersion(db, id, rules.id);
  return id;
}

function problemOf(reserved: readonly string[], rules: string, text: string): string | undefined {
  if (versionIdFor(gameIdOf(rules), text) !== rules) return 'has been changed';
  const { game, faults } = readGame(text, reserved);
  if (faults[0]) return `cannot be read. ${faultInWords(faults[0])}`;
  return game?.id === gameIdOf(rules) ? undefined : 'has the text of another game';
}

/** Stores the versions that a shared file carries. The first of each game becomes current only where the library lacks the game, and it is not the shelf's own. */
export function storeCarriedGames(db: Database, texts: GameTexts): void {
  const catalog = catalogOf(db);
  for (const [rules, text] of Object.entries(texts)) {
    const problem = problemOf(reservedIds(catalog), rules, text);
    if (problem) throw new Refused('damaged', `its game "${gameIdOf(rules)}" ${problem}`);
    putVersion(db, rules, text);
    const isLacking = !storedGame(db, gameIdOf(rules)) && !catalog.isShipped(rules);
    if (isLacking && !clashOf(catalog, catalog.ruleSet(rules))) makeCurrent(db, rules);
  }
}

/** Its content only names its version, whose text a shared file carries like any other that it uses. */
export const gameKind: ItemBehaviour<{ rules: string }> = {
  load: (db, id) => ({ rules: present(itemOf(db, id, 'game').rules, 'version') }),
  parse: (catalog, content) => ({
    rules: writtenRules(
      catalog,
      checked(z.object({ rules: idSchema }), content, 'its game is not valid').rules,
    ).id,
  }),

  insert(db, _name, { rules }) {
    const stored = storedGame(db, gameIdOf(rules));
    return stored && !stored.isBinned ? stored.id : makeCurrent(db, rules);
  },

  check(db, id) {
    const reserved = reservedIds(catalogOf(db));
    return versionsOf(db, gameIdOf(this.load(db, id).rules)).flatMap(({ rules }) => {
      const problem = problemOf(reserved, rules, textOfVersion(db, rules) ?? '');
      return problem ? `its version ${rules} ${problem}` : [];
    });
  },

  restored(db, id) {
    const catalog = catalogOf(db);
    const clash = clashOf(catalog, catalog.ruleSet(this.load(db, id).rules));
    if (clash) throw new Refused('id-taken', clash);
  },
};
