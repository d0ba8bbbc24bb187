import { EDGES } from '@shared/space/terrain';
import { wordChoices } from '../../ui/choices';

export const EDGE_CHOICES = wordChoices(EDGES);
