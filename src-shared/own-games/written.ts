import { present, Refused } from '../core/refusal';
import { counted } from '../core/words';
import { isWritten, type WrittenRules } from '../engine/compile';
import type { WrittenGame } from '../engine/file/game';
import type { Catalog } from '../kit/rule-sets/catalog';

/** A game that is a document, by its plain id or a version's. */
export function writtenRules(catalog: Catalog, id: string): WrittenRules {
  const rules = catalog.ruleSet(id);
  if (isWritten(rules)) return rules;
  throw new Refused('built-in', `${rules.name} comes with Sandtable. It is a program, and has no game file.`);
}

/** The file of such a game. */
export function writtenText(catalog: Catalog, id: string): string {
  return present(catalog.textOf(writtenRules(catalog, id).id), 'text');
}

/** "squares", "hexes" or "open ground". */
export function groundOf({ table }: WrittenGame): string {
  return table.grid?.kind ?? 'open ground';
}

export function gameInWords(game: WrittenGame): string {
  return `${counted(game.troops.length, 'troop type')} and ${counted(game.actions.length, 'action')}, on ${groundOf(game)}`;
}
