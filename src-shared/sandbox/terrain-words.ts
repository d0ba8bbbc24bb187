import { listed } from '../core/words';
import { effectOf, type OwnTerrain, type TerrainEffect } from '../space/own-terrain';
import type { TerrainKind } from '../space/terrain';

const GOINGS: Record<TerrainEffect['move'], string> = {
  free: 'It slows nobody.',
  double: 'It costs double to cross.',
  stop: 'A unit that enters it stops.',
  closed: 'No unit can enter it.',
};

/** What a kind of terrain does in a game that has its own. */
export function effectInWords(own: OwnTerrain, kind: TerrainKind): string {
  const effect = effectOf(own, kind);
  if (!effect) return 'It does nothing in this game.';
  const { move, closedTo, blocksSight, tags } = effect;
  return [
    GOINGS[move],
    move !== 'closed' && closedTo.length > 0 && `It is closed to ${listed(closedTo)} troops.`,
    own.crossings.includes(kind) && 'Put it on a river, to take the river’s place.',
    blocksSight && 'It blocks sight.',
    tags.length > 0 && `It counts as ${listed(tags)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
