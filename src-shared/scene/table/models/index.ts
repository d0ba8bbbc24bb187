import type { FigureKind } from './figures';
import { dryad, sorceress, treant } from './forest';
import * as men from './men';
import { MODERNS } from './moderns';
import * as musketeers from './musketeers';
import type { ModelDrawing } from './parts';
import { PLANETARY } from './planetary';
import { catapult, knight, lord, pegasus, skeletonRider } from './riders';
import { STARSHIPS } from './starships';
import { beastman, brute, ghoul, liche, skeleton, skeletonArcher, thrall, wight } from './undead';
import { WORLD_WAR } from './world-war';

/** Sculpts are drawn at this many units to the inch. */
export const SCULPT_INCH = 24;

export const SCULPTS: Record<FigureKind, ModelDrawing> = {
  ...men,
  ...musketeers,
  ...PLANETARY,
  ...MODERNS,
  ...WORLD_WAR,
  ...STARSHIPS,
  dryad,
  sorceress,
  treant,
  catapult,
  knight,
  lord,
  pegasus,
  beastman,
  brute,
  ghoul,
  liche,
  skeleton,
  thrall,
  wight,
  'skeleton-archer': skeletonArcher,
  'skeleton-rider': skeletonRider,
};
