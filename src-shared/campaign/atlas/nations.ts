import { best, total } from '../../core/totals';
import type { Scatter } from '../../space/scatter';
import { grown, middleOf, SPACING, span, type Cell, type Link } from './cells';

/** Nations cut from the outside inwards, with a few free places left along each new border. Null if one is boxed in. */
function cut(chance: Scatter, cells: readonly Cell[], nations: number, size: number): Cell[][] | null {
  const [free, realms] = [new Set(cells), [] as Cell[][]];
  const isFree = (cell: Cell): boolean => free.has(cell);
  const room = (cell: Cell): number => cell.beside.filter(isFree).length;
  while (realms.length < nations) {
    const middle = middleOf([...free]);
    const start = best([...free], (cell) => span(cell.at, middle) * chance.between(0.5, 1));
    if (!start) return null;
    const realm = grown(start, size, isFree, (cell, members) => {
      const left = cell.beside.filter((other) => isFree(other) && !members.includes(other));
      return chance.between(0, 0.3) - span(cell.at, middleOf(members)) / SPACING - 0.22 * left.length;
    });
    if (realm.length < size) return null;
    realms.push(realm);
    for (const cell of realm) free.delete(cell);
    const toCome = nations - realms.length;
    const marches =
      toCome > 0 ? Math.floor((free.size - toCome * size) / toCome + chance.between(0, 0.7)) : 0;
    for (let count = 0; count < marches; count++) {
      const border = realm.flatMap(({ beside }) => beside.filter(isFree));
      const march = best(border, (cell) => chance.between(0, 3) - Math.abs(room(cell) - 3));
      if (march) free.delete(march);
    }
  }
  return realms;
}

/** Lower is better: compact nations, with every free place between two of them. */
function awkwardness(cells: readonly Cell[], realms: readonly Cell[][]): number {
  const owners = new Map(realms.flatMap((realm) => realm.map((cell) => [cell, realm])));
  const sprawl = realms.map((realm) => {
    const middle = middleOf(realm);
    return total(realm, ({ at }) => span(at, middle)) / SPACING;
  });
  const backwaters = cells.filter(
    (cell) =>
      !owners.has(cell) && new Set(cell.beside.flatMap((other) => owners.get(other)?.[0] ?? [])).size < 2,
  );
  return total(sprawl, (spread) => spread) + 2 * Math.max(...sprawl) + 4 * backwaters.length;
}

/** The best of several ways to share the cells among nations of one size, or null if none was found. */
export function realmsOf(
  chance: Scatter,
  cells: readonly Cell[],
  nations: number,
  size: number,
): Cell[][] | null {
  const tries = Array.from({ length: cells.length > 60 ? 12 : 24 }, () => cut(chance, cells, nations, size));
  const ways = tries.filter((realms) => realms !== null);
  return best(ways, (realms) => -awkwardness(cells, realms)) ?? null;
}

/** The other nations that these links join a nation to. */
export function rivalsOf(nation: number, links: readonly Link[]): Set<number> {
  const ends = links.filter((link) => link.some((cell) => cell.nation === nation)).flat();
  return new Set(ends.flatMap((cell) => (cell.nation === null || cell.nation === nation ? [] : cell.nation)));
}

/** A capital lies deep in its nation, and as far as it can from any rival. */
export function capitalOf(realm: readonly Cell[], links: readonly Link[]): Cell | undefined {
  const middle = middleOf(realm);
  return best(realm, (cell) => {
    const others = links.flatMap(([a, b]) => (a === cell ? [b] : b === cell ? [a] : []));
    const exposure = total(others, ({ nation }) =>
      nation === cell.nation ? -0.3 : nation === null ? 0.6 : 3,
    );
    return -exposure - span(cell.at, middle) / SPACING;
  });
}
