import type { ClosedGround } from './ground';
import type { Point } from './pose';
import type { Scatter } from './scatter';
import { TERRAIN_KINDS, type Feature, type TerrainKind } from './terrain';

/** As much of a game's rule for one kind of terrain as is needed to lay it and to explain it. */
export interface TerrainEffect {
  kind: TerrainKind;
  move: 'free' | 'double' | 'stop' | 'closed';
  blocksSight: boolean;
  closedTo: readonly string[];
  tags: readonly string[];
}

/** The terrain of a game that has its own. `closed` has the kinds that it closes to any troops. */
export interface OwnTerrain extends ClosedGround {
  /** Each kind, with the game's name for it. */
  names: Partial<Record<TerrainKind, string>>;
  effects?: readonly TerrainEffect[];
}

/** The least share of the sight lines between the two fronts that stays open. */
export const LEAST_SIGHT = 0.55;
/** A table is given no more than this, so that its owner can still add some. */
export const MOST_LAID = 80;

export function kindsOf({ names }: OwnTerrain): TerrainKind[] {
  return TERRAIN_KINDS.filter((kind) => kind in names);
}

export function effectOf({ effects }: OwnTerrain, kind: TerrainKind): TerrainEffect | undefined {
  return effects?.find((effect) => effect.kind === kind);
}

/** It has a name only if the game calls its kind something else. */
export function featureOf(own: OwnTerrain | undefined, kind: TerrainKind, outline: Point[]): Feature {
  const name = own?.names[kind] ?? kind;
  return { kind, ...(name !== kind && { name }), outline };
}

/** What one random table is to have. */
export interface Landscape {
  road: boolean;
  river: boolean;
  /** The game's bridge and ford, if all troops can use them. */
  crossings: TerrainKind[];
  /** The kinds that are laid in patches, in turn. */
  patches: TerrainKind[];
  /** The share of the table to cover. */
  cover: number;
}

/** `favoured` kinds come first, and twice as often. A river is laid only where there is `roomForRiver`. */
export function landscapeOf(
  own: OwnTerrain,
  chance: Scatter,
  favoured: readonly string[],
  roomForRiver: boolean,
): Landscape {
  const kinds = kindsOf(own);
  // A road runs through the zones, so one that hinders anybody is laid as a patch instead.
  const paved =
    kinds.includes('road') &&
    !own.closed.includes('road') &&
    (effectOf(own, 'road')?.move ?? 'free') === 'free';
  const flows = kinds.includes('river') && roomForRiver;
  const others = kinds.filter((kind) =>
    kind === 'road' ? !paved : kind === 'river' ? !flows : !(flows && own.crossings.includes(kind)),
  );
  const shuffled = others
    .map((kind) => ({ kind, order: chance.between(0, 1) - 0.3 * Number(favoured.includes(kind)) }))
    .sort((a, b) => a.order - b.order)
    .map(({ kind }) => kind);
  return {
    road: paved && (others.length === 0 || chance.chance(0.75)),
    river: flows && (others.length === 0 || favoured.includes('river') || chance.chance(0.6)),
    crossings: own.crossings.filter((kind) => !own.closed.includes(kind)),
    patches: [...shuffled, ...shuffled.filter((kind) => favoured.includes(kind))],
    cover: chance.between(0.12, 0.19),
  };
}

/** Seven posts along one army's front, each joined to seven along the other's. */
export function sightLinesOf(width: number, north: number, south: number): [Point, Point][] {
  const posts = [2, 3, 4, 5, 6, 7, 8].map((tenth) => (width * tenth) / 10);
  return posts.flatMap((a) =>
    posts.map((b): [Point, Point] => [
      { x: a, y: south },
      { x: b, y: north },
    ]),
  );
}
