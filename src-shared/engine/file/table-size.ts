import { total } from '../../core/totals';
import { CELL, footprintOn } from '../../space/grid';
import type { TableSize } from '../../space/random-table';
import { goingOn, TERRAIN_KINDS, type TerrainKind } from '../../space/terrain';
import type { ArmyRule, WrittenGame } from './game';

type Ground = Pick<WrittenGame, 'table'>;

const STAND = { width: 2.4, depth: 1.8 };
/** A line on open ground is drawn up with so much room between units, and beside its zone. */
const [INTERVAL, MARGIN] = [0.8, 2];
const CROSSINGS: readonly TerrainKind[] = ['bridge', 'ford'];

/** The ground that a unit takes up, unless it marches. */
export function footprintIn({ table: { grid } }: Ground): { width: number; depth: number } {
  return grid ? { width: footprintOn(grid), depth: footprintOn(grid) } : STAND;
}

function filesOn({ table }: Ground): number {
  // A line grows outwards from its middle, a unit to each side.
  return table.grid?.columns ?? 2 * Math.floor((table.width - 2 * MARGIN) / (STAND.width + INTERVAL) / 2);
}

function ranksOn({ table }: Ground): number {
  return Math.floor((table.grid?.rows ?? (table.depth - 1) / (STAND.depth + INTERVAL)) / 2);
}

/** The most units that one side can draw up in its half of the ground. */
export function roomOn(game: Ground): number {
  return filesOn(game) * ranksOn(game);
}

export function unitsIn({ troops }: ArmyRule): number {
  return total(troops, ({ count }) => count);
}

/** Whether it has every kind of terrain that the built-in games march over, with the same going. It then gets their tables. */
function hasUsualTerrain({ blocks, terrain }: WrittenGame): boolean {
  const goings = { free: 'open', double: 'difficult', stop: null, closed: 'impassable' };
  return (
    blocks !== null &&
    TERRAIN_KINDS.every((kind) => {
      const rule = terrain.find((it) => it.kind === kind);
      return (
        kind === 'door' || kind === 'window' || (rule?.name === kind && goings[rule.move] === goingOn([kind]))
      );
    })
  );
}

/** The game's usual table, with zones that are deep enough for any of its armies that it has room for. */
export function tableSizeOf(game: WrittenGame): TableSize {
  const { table, terrain, armies } = game;
  const ranks = Math.min(ranksOn(game), Math.ceil(Math.max(...armies.map(unitsIn)) / filesOn(game)));
  const zoneDepth = table.grid
    ? CELL * (game.zoneDepth ?? Math.max(ranks, Math.floor(table.grid.rows / 4)))
    : (game.zoneDepth ??
      Math.max(Math.round(ranks * (STAND.depth + INTERVAL) * 10) / 10, Math.round(table.depth / 5)));
  const ownTerrain = {
    names: Object.fromEntries(terrain.map(({ kind, name }) => [kind, name])),
    closed: terrain
      .filter(({ move, closedTo }) => move === 'closed' || closedTo.length > 0)
      .map(({ kind }) => kind),
    crossings: crossingsIn(game),
    effects: terrain,
  };
  return { ...table, zoneDepth, ...(!hasUsualTerrain(game) && { ownTerrain }) };
}

export function crossingsIn({ terrain }: Pick<WrittenGame, 'terrain'>): TerrainKind[] {
  return CROSSINGS.filter((kind) => terrain.some((rule) => rule.kind === kind));
}
