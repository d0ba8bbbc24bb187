import { contentsOf, parsed } from '@shared/designer/document/values';
import { allParts, outlineOf } from '@shared/designer/forms/outline';
import { ancients } from '@shared/games/ancients';
import { musket } from '@shared/games/musket';
import { SHELF_TEXTS } from '@shared/shelf/texts';

export const SHELF = [...SHELF_TEXTS.values()];
export const [ANCIENTS, MUSKET] = [ancients.text, musket.text];

export const rootOf = (text) => contentsOf(parsed(text));
export const partsOf = (text) => allParts(outlineOf(rootOf(text)));
export const partTitled = (text, title) => partsOf(text).find((part) => part.title === title);

export function groupsOf(text) {
  const outline = outlineOf(rootOf(text));
  return [...outline, ...allParts(outline)].flatMap(({ groups }) => groups);
}
