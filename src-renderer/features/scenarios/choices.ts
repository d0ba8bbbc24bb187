import { EDGES, TERRAIN_KINDS } from '@shared/space/terrain';
import { wordChoices } from '../../ui/choices';

export const EDGE_CHOICES = wordChoices(EDGES);
export const TERRAIN_CHOICES = wordChoices(TERRAIN_KINDS);
