import { sentenceCase } from '@shared/core/words';
import type { Armoury } from '@shared/kit/armoury';
import { terrainPicture } from '@shared/sandbox/pictures';
import { effectInWords } from '@shared/sandbox/terrain-words';
import type { Picture } from '@shared/scene/shapes';
import { kindsOf } from '@shared/space/own-terrain';
import { TERRAIN_KINDS, type TerrainKind } from '@shared/space/terrain';
import type { SelectOption } from '../../ui/choices';

export const SAMPLES = Object.fromEntries(
  TERRAIN_KINDS.map((kind) => [kind, () => terrainPicture(kind)]),
) as Record<TerrainKind, () => Picture>;

/** What each kind of terrain does under every built-in rule set. */
const TERRAIN_HELP: Record<TerrainKind, string> = {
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

export function terrainHelp({ table: { ownTerrain } }: Armoury, kind: TerrainKind): string {
  return ownTerrain ? effectInWords(ownTerrain, kind) : TERRAIN_HELP[kind];
}

/** The kinds that a game has, under its own names for them. */
export function terrainChoices({ table: { ownTerrain } }: Armoury): SelectOption<TerrainKind>[] {
  return (ownTerrain ? kindsOf(ownTerrain) : TERRAIN_KINDS).map((value) => ({
    value,
    label: sentenceCase(ownTerrain?.names[value] ?? value),
  }));
}
