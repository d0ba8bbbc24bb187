import type { GamePreview, ImportedGame, QuotedFault } from '@shared/api/games';
import type { ImportFile } from '@shared/api/imports';
import { startingState } from '@shared/core/match/loop';
import { Refused } from '@shared/core/refusal';
import { compile, type WrittenRules } from '@shared/engine/compile';
import { faultsInWords, type Fault } from '@shared/engine/file/faults';
import { readGame } from '@shared/engine/file/read-game';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { writtenRules } from '@shared/own-games/written';
import { gameTextOf } from '../files/game-file';
import { catalogOf } from '../store/catalog';
import { write, type Database } from '../store/database';
import { putVersion, versionIdFor } from '../store/games';
import { clashOf, makeCurrent, reservedIds } from './game-kind';

const LONGEST_QUOTE = 240;

function summaryOf(
  { id: rules, game, scenarios }: WrittenRules,
  current: string | undefined,
): ImportedGame['game'] {
  return {
    id: game.id,
    rules,
    name: game.name,
    about: game.about,
    scenarios: scenarios.map(({ id }) => id),
    change: current === undefined ? 'new-game' : current === rules ? 'none' : 'new-version',
  };
}

/** Whether units fit where a scenario puts them is known only by setting it up. */
function warningsOnScenarios(rules: WrittenRules, lines: readonly string[]): Fault[] {
  const { blocks, scenarios: own } = rules.game;
  return rules.scenarios.slice(0, blocks ? undefined : own.length).flatMap((scenario, at) => {
    try {
      startingState(rules, { setup: scenario.setup });
      return [];
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const key = own[at]?.key;
      return {
        line: Math.max(1, lines.findIndex((it) => it.trimStart().startsWith(`${key ?? 'armies'}:`)) + 1),
        path: key ? ['scenarios', key] : ['armies'],
        message: `The scenario "${scenario.name}" cannot begin. ${error.message}`,
        suggestion: 'Change its units, their places or its zones.',
      };
    }
  });
}

/** It needs no library, so that a file which is refused leaves none behind. */
export function previewGame(catalog: Catalog, file: ImportFile): GamePreview {
  const text = gameTextOf(file);
  const builtIn = catalog.builtInIds.find((id) => catalog.textOf(id) === text);
  if (builtIn) return { game: summaryOf(writtenRules(catalog, builtIn), builtIn), faults: [], warnings: [] };

  const lines = text.split('\n');
  const quoting = (fault: Fault): QuotedFault => ({
    ...fault,
    source: (lines[fault.line - 1] ?? '').trim().slice(0, LONGEST_QUOTE),
  });
  const { game, faults, warnings } = readGame(text, reservedIds(catalog));
  if (!game) return { game, faults: faults.map(quoting), warnings: [] };

  const rules = compile(game, versionIdFor(game.id, text));
  const message = clashOf(catalog, rules);
  if (message) {
    const line = Math.max(1, lines.findIndex((it) => /^id\s*:|"id"\s*:/.test(it)) + 1);
    const fault = { line, path: ['id'], message, suggestion: 'Give the game another id.' };
    return { game: null, faults: [quoting(fault)], warnings: [] };
  }
  return {
    game: summaryOf(rules, catalog.ownVersion(game.id)),
    faults: [],
    warnings: [...warnings, ...warningsOnScenarios(rules, lines)].map(quoting),
  };
}

/** The preview of a file that can be imported. Any other is refused with all its faults. */
export function soundGame(catalog: Catalog, file: ImportFile): ImportedGame {
  const { game, ...findings } = previewGame(catalog, file);
  if (game) return { game, ...findings };
  throw new Refused('bad-game', faultsInWords(file.fileName, findings.faults));
}

export function importGame(db: Database, file: ImportFile): ImportedGame {
  return write(db, () => {
    const imported = soundGame(catalogOf(db), file);
    if (catalogOf(db).builtInIds.includes(imported.game.rules)) return imported;
    putVersion(db, imported.game.rules, gameTextOf(file));
    makeCurrent(db, imported.game.rules);
    return imported;
  });
}
