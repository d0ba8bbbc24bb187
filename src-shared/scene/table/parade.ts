import type { Table } from '../../space/terrain';
import { box, type Picture } from '../shapes';
import { battlePicture } from './battle';
import type { Regiment } from './piece';

/** In inches: the picture, the room for one unit, and how far each line stands from the middle. */
const [WIDTH, DEPTH, PLACE, APART] = [13.4, 8.4, 3.1, 1.75];
const MOST_IN_LINE = 4;

function kindOf(regiment: Regiment): string {
  return 'models' in regiment ? regiment.figure : JSON.stringify([regiment.look, regiment.counter]);
}

/** One of each kind of unit in two armies, drawn up face to face on a bare cloth. The first army is nearer. */
export function paradePicture(cloth: Table['cloth'], armies: readonly (readonly Regiment[])[]): Picture {
  const lines = armies.slice(0, 2).flatMap((army, far) => {
    const kinds = [...new Map(army.map((regiment) => [kindOf(regiment), regiment])).values()];
    return kinds.slice(-MOST_IN_LINE).map((regiment, file, { length }) => ({
      ...regiment,
      x: WIDTH / 2 + (file - (length - 1) / 2) * PLACE,
      y: DEPTH / 2 + (far ? -APART : APART),
      facing: far ? 180 : 0,
    }));
  });
  const table = { width: WIDTH, depth: DEPTH, terrain: [], ...(cloth && { cloth }) };
  return battlePicture(table, lines, box(0, 0, WIDTH, DEPTH));
}
