import type { Grid } from '@shared/space/grid';
import { EDGES } from '@shared/space/terrain';
import { wordChoices } from '../../ui/choices';

export const EDGE_CHOICES = wordChoices(EDGES);

/** What follows a number of cells in a field, which has little room. */
export const CELL_SUFFIXES: Record<Grid['kind'], string> = { squares: 'sq', hexes: 'hex' };
