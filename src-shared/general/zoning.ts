import { best, total } from '../core/totals';
import { Viewpoint } from '../kit/real-table/viewpoint';
import { terrainAt, type Edge, type Table, type TerrainKind } from '../space/terrain';
import type { Ground, ZoneTerrain } from './ground';

/** What each kind of terrain makes of a zone. A house or a wall counts for more than the little ground that it covers. */
const MAKES: Partial<Record<TerrainKind, [terrain: ZoneTerrain, weight: number]>> = {
  hill: ['hill', 1],
  wood: ['wood', 1],
  rough: ['rough', 1],
  marsh: ['marsh', 1],
  river: ['stream', 2],
  ford: ['stream', 2],
  bridge: ['stream', 2],
  wall: ['fields', 4],
  building: ['village', 4],
  room: ['village', 1],
  ruin: ['ruins', 2],
};

/** A zone is looked at in so many places across, and as many deep. */
const SAMPLES = 24;
/** With a smaller weighted share of any terrain than this, a zone is open. */
const LEAST_SHARE = 0.07;

/** A measured table as zones, seen from one of its edges. Each zone takes the terrain that it has most of. */
export function groundOfTable(table: Table, edge: Edge, columns: number, rows: number): Ground {
  const seat = new Viewpoint(table, edge, 'inches');
  const steps = Array.from({ length: SAMPLES }, (_, at) => (at + 0.5) / SAMPLES);
  const terrainIn = (column: number, row: number): ZoneTerrain => {
    const found = steps
      .flatMap((up) =>
        steps.map((along) =>
          seat.at(((row + up) * seat.deep) / rows, ((column + along) * seat.across) / columns),
        ),
      )
      .flatMap((point) => terrainAt(table, point))
      .map((kind) => MAKES[kind])
      .filter((made) => made !== undefined);
    const shares = [...Map.groupBy(found, ([terrain]) => terrain)].map(([terrain, all]) => ({
      terrain,
      share: total(all, ([, weight]) => weight) / SAMPLES ** 2,
    }));
    const most = best(shares, ({ share }) => share);
    return most && most.share >= LEAST_SHARE ? most.terrain : 'open';
  };
  const terrain = Array.from({ length: columns * rows }, (_, at) =>
    terrainIn(at % columns, Math.floor(at / columns)),
  );
  return { columns, rows, terrain };
}
