import type { Armoury } from '../kit/armoury';
import type { Term } from '../kit/victory';
import { areaOfSpan, inWholeCells, spanOf } from '../space/cell-spans';
import { CELL, cellsOf, settled } from '../space/grid';
import { featureOf } from '../space/own-terrain';
import { boundsOf, contains, type Area } from '../space/polygon';
import { clamp, pointOf, poseOf, roundInches, shifted, type Point, type Pose } from '../space/pose';
import { entryZone } from '../space/ready-line';
import type { Edge, Feature, Table } from '../space/terrain';
import { linedUp, withArrival, withRecruit, withWave } from './army-edits';
import { cellShift, pivotOf } from './cell-edits';
import type { DeployedArmies } from './deployed-armies';
import { BOTH, findEntry, withArmy, withUnits, type ArmyIndex, type Part, type Setup } from './draft';
import { bandAlong, centreOf, cornersOfArea, courseOf, middleOf, turnedAbout } from './shapes';

/** A scenario as the editor has it: `parade` says where the units stand. */
export interface Scene {
  armoury: Armoury;
  setup: Setup;
  parade: DeployedArmies;
}

/** How far a copy is put from its original. */
const APART = 2;

export function withTerrain(setup: Setup, terrain: Feature[]): Setup {
  return { ...setup, table: { ...setup.table, terrain } };
}

export function withFeature(setup: Setup, index: number, change: (feature: Feature) => Feature): Setup {
  return withTerrain(
    setup,
    setup.table.terrain.map((it, at) => (at === index ? change(it) : it)),
  );
}

export function withTerm(setup: Setup, index: number, term: Term): Setup {
  return { ...setup, victory: setup.victory.with(index, term) };
}

/** The rest of its army is fixed where it stands, since the ready line would otherwise close up behind it. */
export function withPose({ setup, parade }: Scene, id: string, pose: Pose): Setup {
  const army = findEntry(setup, id)?.army;
  return withUnits(setup, (unit) => {
    const at = unit.id === id ? pose : parade.standing.find((it) => it.id === unit.id && it.army === army);
    return at ? { ...unit, at: settled(setup.table, at) } : unit;
  });
}

/** The zone, brought back on to the table if it has left it. */
export function withZone(setup: Setup, army: ArmyIndex, zone: Area): Setup {
  const { table } = setup;
  if (table.grid) return withArmy(setup, army, { zone: inWholeCells(table, zone) });
  const width = roundInches(clamp(zone.width, 1, table.width));
  const depth = roundInches(clamp(zone.depth, 1, table.depth));
  // Rounded down, so that the far side never passes the table's edge.
  const held = (start: number, length: number, limit: number): number => {
    const inside = roundInches(clamp(start, 0, limit - length));
    return inside + length > limit ? roundInches(inside - 0.01) : inside;
  };
  const [x, y] = [held(zone.x, width, table.width), held(zone.y, depth, table.depth)];
  return withArmy(setup, army, { zone: { x, y, width, depth } });
}

export function waveZone({ table, armies }: Setup, army: ArmyIndex, index: number): Area | null {
  const wave = armies[army].reinforcements?.[index];
  return wave ? entryZone(table, wave.edge ?? armies[army].edge, wave.along ?? null) : null;
}

/** On a grid it is carried by whole cells. */
function carriedFeature({ grid }: Table, feature: Feature, by: Point): Feature {
  const step = grid ? cellShift(grid, pivotOf(grid, feature.outline), by) : by;
  return {
    ...feature,
    outline: feature.outline.map(({ x, y }) => pointOf({ x: x + step.x, y: y + step.y })),
  };
}

function carriedPoint({ grid }: Table, from: Point, by: Point): Point {
  const step = grid ? cellShift(grid, from, by) : by;
  const to = pointOf({ x: from.x + step.x, y: from.y + step.y });
  return grid ? cellsOf(grid).centreOf(cellsOf(grid).at(to)) : to;
}

/** A zone on a grid keeps its number of cells. */
function carriedZone({ grid }: Table, zone: Area, by: Point): Area {
  if (!grid) return { ...zone, ...pointOf({ x: zone.x + by.x, y: zone.y + by.y }) };
  const span = spanOf(grid, zone);
  const pitch = cellsOf(grid).centreOf(grid.columns).y - cellsOf(grid).centreOf(0).y;
  return areaOfSpan(grid, {
    ...span,
    x: span.x + Math.round(by.x / CELL),
    y: span.y + Math.round(by.y / pitch),
  });
}

/** The degrees of one turn by key or button. */
export function turnStepOn({ grid }: Table): number {
  return grid ? cellsOf(grid).facingStep : 15;
}

export function moved(scene: Scene, part: Part, by: Point): Setup {
  const { setup, parade } = scene;
  const carried = (from: Point): Point => carriedPoint(setup.table, from, by);
  switch (part.kind) {
    case 'feature':
      return withFeature(setup, part.index, (it) => carriedFeature(setup.table, it, by));
    case 'unit': {
      const unit = parade.standing.find(({ id }) => id === part.id);
      return unit ? withPose(scene, unit.id, { ...carried(unit), facing: unit.facing }) : setup;
    }
    case 'zone': {
      const { zone, units } = setup.armies[part.army];
      const changed = withZone(setup, part.army, carriedZone(setup.table, zone, by));
      const to = changed.armies[part.army].zone;
      // Those who stand in it go along.
      const along = units.map((unit) => {
        const { at } = unit;
        if (!at || !contains(cornersOfArea(zone), at)) return unit;
        return {
          ...unit,
          at: poseOf({ ...at, ...carriedPoint(setup.table, at, { x: to.x - zone.x, y: to.y - zone.y }) }),
        };
      });
      return withArmy(changed, part.army, { units: along });
    }
    case 'wave': {
      const [wave, zone] = [
        setup.armies[part.army].reinforcements?.[part.index],
        waveZone(setup, part.army, part.index),
      ];
      if (!wave || !zone) return setup;
      const { x, y } = carried(middleOf(zone));
      const sideways = ['east', 'west'].includes(wave.edge ?? setup.armies[part.army].edge);
      const along = sideways ? clamp(y, 0, setup.table.depth) : clamp(x, 0, setup.table.width);
      return withWave(setup, part.army, part.index, { ...wave, along });
    }
    case 'term': {
      const term = setup.victory[part.index];
      return term?.kind === 'hold' ? withTerm(setup, part.index, { ...term, at: carried(term.at) }) : setup;
    }
  }
}

/** Only terrain and units can be turned. */
export function turned(scene: Scene, part: Part, degrees: number): Setup {
  const { setup, parade } = scene;
  const { grid } = setup.table;
  const step = turnStepOn(setup.table);
  if (part.kind === 'feature')
    return withFeature(setup, part.index, (it) => ({
      ...it,
      outline: grid
        ? turnedAbout(it.outline, pivotOf(grid, it.outline), Math.round(degrees / step) * step)
        : turnedAbout(it.outline, centreOf(it.outline), degrees),
    }));
  const unit = part.kind === 'unit' && parade.standing.find(({ id }) => id === part.id);
  return unit ? withPose(scene, unit.id, { ...unit, facing: unit.facing + degrees }) : setup;
}

/** Makes the same change to each of some parts, such as `moved` or `turned`. */
export function changedEach(
  scene: Scene,
  parts: readonly Part[],
  change: (scene: Scene, part: Part) => Setup,
): Setup {
  return parts.reduce((now, part) => withStandingKept(now, change(now, part)), scene).setup;
}

/** The scene after a change that leaves the ready line as it is, which saves drawing it up again. */
export function withStandingKept({ armoury, parade }: Scene, setup: Setup): Scene {
  const standing = parade.standing.map((unit) => ({ ...unit, ...findEntry(setup, unit.id)?.entry.at }));
  return { armoury, setup, parade: { ...parade, standing } };
}

/** An army cannot do without its zone. The units of a wave that is removed start on the table. */
export function removed(setup: Setup, part: Part): Setup {
  if (part.kind === 'feature') return withTerrain(setup, setup.table.terrain.toSpliced(part.index, 1));
  if (part.kind === 'term') return { ...setup, victory: setup.victory.toSpliced(part.index, 1) };
  if (part.kind === 'unit') return withUnits(setup, (unit) => (unit.id === part.id ? [] : unit));
  const late = part.kind === 'wave' ? setup.armies[part.army].reinforcements?.[part.index]?.units : [];
  return (late ?? []).reduce((changed, { id }) => withArrival(changed, id, 'start'), setup);
}

/** The scenario with a copy of the part, and that copy; or null for a part that cannot be copied. */
export function duplicated({ armoury, setup, parade }: Scene, part: Part): [Setup, Part] | null {
  const apart = { x: APART, y: APART };
  const { terrain } = setup.table;
  const feature = part.kind === 'feature' && terrain[part.index];
  if (feature) {
    const copy = featureOf(
      armoury.table.ownTerrain,
      feature.kind,
      carriedFeature(setup.table, feature, apart).outline,
    );
    return [withTerrain(setup, [...terrain, copy]), { kind: 'feature', index: terrain.length }];
  }
  const term = part.kind === 'term' && setup.victory[part.index];
  if (term && term.kind === 'hold') {
    const victory = [...setup.victory, { ...term, at: carriedPoint(setup.table, term.at, apart) }];
    return [
      { ...setup, victory },
      { kind: 'term', index: setup.victory.length },
    ];
  }
  const found = part.kind === 'unit' && findEntry(setup, part.id);
  if (!found) return null;
  const [raised, { id }] = withRecruit(armoury, setup, found.army, found.entry);
  const original = found.entry.at && parade.standing.find((unit) => unit.id === found.entry.id);
  const beside = original && shifted(original, original.facing + 90, original.width + 0.75);
  const at = beside && setup.table.grid ? settled(setup.table, beside) : beside;
  const placed = at ? withUnits(raised, (unit) => (unit.id === id ? { ...unit, at } : unit)) : raised;
  return [withArrival(placed, id, found.wave ?? 'start'), { kind: 'unit', id }];
}

function marchedTo(setup: Setup, army: ArmyIndex, edge: Edge): Setup {
  const { width, depth, grid } = setup.table;
  const margin = grid ? 0 : 2;
  const deep = Math.min(setup.armies[army].zone.width, setup.armies[army].zone.depth);
  const zone =
    edge === 'north' || edge === 'south'
      ? { x: margin, y: edge === 'north' ? 0 : depth - deep, width: width - 2 * margin, depth: deep }
      : { x: edge === 'west' ? 0 : width - deep, y: margin, width: deep, depth: depth - 2 * margin };
  return linedUp(withZone(withArmy(setup, army, { edge }), army, zone), army);
}

/** The army forms up in a zone along another edge. If that was the enemy's, the two change places. */
export function withEdge(setup: Setup, army: ArmyIndex, edge: Edge): Setup {
  const enemy = army === 0 ? 1 : 0;
  const cleared =
    setup.armies[enemy].edge === edge ? marchedTo(setup, enemy, setup.armies[army].edge) : setup;
  return marchedTo(cleared, army, edge);
}

/** Open ground of another size. All keep their places in proportion and their own sizes, but lines and zones stretch. */
export function resized(setup: Setup, size: Pick<Table, 'width' | 'depth'>): Setup {
  const [across, down] = [size.width / setup.table.width, size.depth / setup.table.depth];
  const placed = ({ x, y }: Point): Point => pointOf({ x: x * across, y: y * down });
  const terrain = setup.table.terrain.map((feature) => {
    const course = feature.kind !== 'wall' && courseOf(feature);
    if (course) return { ...feature, outline: bandAlong({ ...course, points: course.points.map(placed) }) };
    const from = middleOf(boundsOf(feature.outline));
    const to = placed(from);
    return {
      ...feature,
      outline: feature.outline.map(({ x, y }) => pointOf({ x: x + to.x - from.x, y: y + to.y - from.y })),
    };
  });
  const victory = setup.victory.map((term) =>
    term.kind === 'hold' ? { ...term, at: placed(term.at) } : term,
  );
  const spread = withUnits({ ...setup, table: { ...setup.table, ...size, terrain }, victory }, (unit) =>
    unit.at ? { ...unit, at: { ...unit.at, ...placed(unit.at) } } : unit,
  );
  return BOTH.reduce((changed, army) => {
    const { zone } = setup.armies[army];
    return withZone(changed, army, { ...placed(zone), width: zone.width * across, depth: zone.depth * down });
  }, spread);
}
