import { readFileSync } from 'node:fs';
import { compileText } from '@shared/engine/compile';
import { Catalog } from '@shared/kit/rule-sets/catalog';

/** On squares, on hexes and on open ground. */
export const EXAMPLE_IDS = ['hedgerows', 'river-line', 'spearpoint'];

export const EXAMPLES = new Catalog(
  EXAMPLE_IDS.map((id) =>
    compileText(readFileSync(new URL(`./games/${id}.yaml`, import.meta.url), 'utf8'), id),
  ),
);
