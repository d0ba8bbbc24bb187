import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { versionHashOf } from '@shared/kit/rule-sets/version-id';

let provided: Catalog | undefined;

/** The router does this before it opens any screen but the first, which is shown before a game has been loaded. */
export function provideCatalog(catalog: Catalog): void {
  provided = catalog;
}

export function useCatalog(): Catalog {
  return present(provided, 'catalog');
}

/** Whether it is one of the shelf's one-page games. The built-in documents are on the shelf too, but are listed by themselves. */
export function isOnePageGame(rules: string): boolean {
  return versionHashOf(rules) !== undefined && useCatalog().isShipped(rules);
}
