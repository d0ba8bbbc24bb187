import { sentenceCase } from '@shared/core/words';
import { contains } from '@shared/space/polygon';
import type { Point } from '@shared/space/pose';
import { goingAt, heightAt, terrainAt, type Table } from '@shared/space/terrain';

const GOING = { open: 'open going', difficult: 'difficult ground', impassable: 'impassable' };

/** "The oak grove (wood): difficult ground", or null on bare grass. */
export function groundInWords(table: Table, point: Point): string | null {
  const feature = table.terrain.findLast(({ outline }) => contains(outline, point));
  if (!feature) return null;
  const { kind, name = sentenceCase(kind) } = feature;
  const title = name.toLowerCase().includes(kind) ? name : `${name} (${kind})`;
  if (terrainAt(table, point).includes('room')) return `${title}: indoors, for single men only`;
  return `${title}: ${GOING[goingAt(table, point)]}${heightAt(table, point) > 0 ? ', high ground' : ''}`;
}
