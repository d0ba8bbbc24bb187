import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/rule-sets/catalog';

let provided: Catalog | undefined;

/** The router does this before it opens any screen but the first, which is shown before a game has been loaded. */
export function provideCatalog(catalog: Catalog): void {
  provided = catalog;
}

export function useCatalog(): Catalog {
  return present(provided, 'catalog');
}
