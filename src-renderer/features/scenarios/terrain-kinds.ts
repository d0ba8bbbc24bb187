import { terrainPicture } from '@shared/sandbox/pictures';
import type { Picture } from '@shared/scene/shapes';
import { TERRAIN_KINDS, type TerrainKind } from '@shared/space/terrain';

export const SAMPLES = Object.fromEntries(
  TERRAIN_KINDS.map((kind) => [kind, () => terrainPicture(kind)]),
) as Record<TerrainKind, () => Picture>;

/** What each kind of terrain does under every rule set. */
export const TERRAIN_HELP: Record<TerrainKind, string> = {
  hill: 'High ground, which hides what lies behind it. One drawn on another is a level higher.',
  wood: 'Difficult ground, and cover. One can see 2" into it or out of it.',
  rough: 'Difficult ground, which costs double to cross.',
  marsh: 'Difficult ground, which costs double to cross.',
  river: 'Impassable, except at a ford or a bridge.',
  ford: 'Opens a river, as difficult ground. Make it wider than a unit.',
  bridge: 'Opens a river, as open ground. Make it wider than a unit.',
  road: 'Open going, even through difficult ground.',
  wall: 'Difficult to cross, and cover for those close behind it.',
  building: 'Impassable, and it blocks sight.',
  ruin: 'Difficult ground, and cover.',
  room: 'Single men can go in by a door. To formed troops it is a building. Put several side by side for a house.',
  door: 'Put it on the wall of a room, to let men and sight through.',
  window: 'Put it on the wall of a room, to let sight and grenades through.',
};
