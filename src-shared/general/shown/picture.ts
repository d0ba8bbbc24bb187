// Where each unit is drawn within its zone, and the pictures that are made from that.
import { best } from '../../core/totals';
import { moveArrow } from '../../scene/arrow';
import { box, circle, group, type Picture, type Shape } from '../../scene/shapes';
import { pillPicture, platePicture } from '../../scene/table/insignia';
import { between, distance, type Bounds, type Point } from '../../space/pose';
import { zonesOf, type Zone } from '../ground';
import type { ArmyId } from '../setup';
import { blindPicture, LIVERIES, troopsPicture } from './figures';
import type { Revelation } from './revelation';
import { boundsOfZone, groundPicture, middleOfZone } from './table';
import type { BattleView, UnitView } from './view';

/** A unit's or a blind's room on the table. Its figures take the top of it, and its name the rest. */
export interface Stand {
  id: string;
  name: string;
  army: ArmyId;
  zone: Zone;
  /** Null for a blind. */
  unit: UnitView | null;
  room: Bounds;
}

/** In inches: the strip that a zone keeps for its name, and the most room that a stand is given. */
const [CAPTION, WIDEST, DEEPEST] = [1.5, 9, 5.6];
const FIGURES_SHARE = 0.56;

/** In each zone his units stand in rows from the top, and yours below them. */
export function standsOf(view: BattleView): Stand[] {
  const all = [
    ...view.units.map((unit) => ({ ...unit, unit })),
    ...view.blinds.map((blind) => ({ ...blind, army: 'enemy' as const, unit: null })),
  ];
  return zonesOf(view.ground).flatMap((zone) => {
    const { x, y, width, height } = boundsOfZone(view.ground, zone);
    const armies = (['enemy', 'mine'] as const).map((army) =>
      all.filter((it) => it.zone === zone && it.army === army),
    );
    const rowsFor = (files: number): (typeof all)[] =>
      armies.flatMap((army) => [...Map.groupBy(army, (_, at) => Math.floor(at / files)).values()]);
    const depthFor = (files: number): number => Math.min(DEEPEST, (height - CAPTION) / rowsFor(files).length);
    const files =
      best([1, 2, 3, 4, 5, 6, 7, 8], (count) => Math.min(width / count / 1.6, depthFor(count))) ?? 1;
    const [rows, deep] = [rowsFor(files), depthFor(files)];
    const top = y + CAPTION + (height - CAPTION - rows.length * deep) / 2;
    return rows.flatMap((row, rank) => {
      const wide = Math.min(WIDEST, width / row.length);
      const left = x + (width - row.length * wide) / 2;
      return row.map(({ id, name, army, unit }, file) => ({
        id,
        name,
        army,
        zone,
        unit,
        room: box(left + file * wide, top + rank * deep, wide, deep),
      }));
    });
  });
}

function figuresAt({ x, y, width, height }: Bounds): Point {
  return { x: x + width / 2, y: y + (height * FIGURES_SHARE) / 2 };
}

function standShape(view: BattleView, { unit, army, room }: Stand): Shape {
  const { shapes, bounds } = unit ? troopsPicture(unit, view.period) : blindPicture();
  const scale = Math.min(
    unit?.kind === 'leader' ? 2.2 : 1.15,
    room.width / bounds.width,
    (1.3 * FIGURES_SHARE * room.height) / bounds.height,
  );
  return group(shapes, { ...figuresAt(room), scale, rotation: unit && army === 'enemy' ? Math.PI : 0 });
}

/** An arrow for each of these units that has been told to go somewhere, or to attack something. */
function orderArrows(view: BattleView, stands: readonly Stand[], units: readonly string[] | null): Shape[] {
  return view.orders.flatMap(({ unit, order, target, aim, from }) => {
    const [own, foe] = [unit, target].map((id) => stands.find((stand) => stand.id === id));
    if (!own || (units && !units.includes(unit))) return [];
    const at = figuresAt(own.room);
    const { colour } = LIVERIES.enemy;
    if (foe && order !== 'withdraw' && order !== 'rally') {
      const to = figuresAt(foe.room);
      const isShooting = ['shoot', 'skirmish', 'hold'].includes(order);
      return [
        moveArrow(
          [at, between(at, to, 1 - 1.3 / Math.max(2, distance(at, to)))],
          isShooting ? '#e2b957' : colour,
          isShooting ? 0.16 : 0.34,
        ),
      ];
    }
    if (!aim) return [];
    const [start, end] = [middleOfZone(view.ground, from), middleOfZone(view.ground, aim)];
    const step = { x: (end.x - start.x) / 2, y: (end.y - start.y) / 2 };
    // One that is expected to arrive is drawn there already, so its arrow comes from behind.
    const ends =
      own.zone === aim
        ? [
            { x: at.x - step.x, y: at.y - step.y },
            { x: at.x - step.x / 4, y: at.y - step.y / 4 },
          ]
        : [at, { x: at.x + step.x, y: at.y + step.y }];
    return [moveArrow(ends, colour, 0.34)];
  });
}

/** What lies on the ground: the objective, the arrows of the units that are `ordered` (all, if null), and the troops. */
export function troopShapes(view: BattleView, ordered: readonly string[] | null): Shape[] {
  const stands = standsOf(view);
  const objective = view.objective && boundsOfZone(view.ground, view.objective);
  const ring = (zone: Bounds): Shape =>
    circle(zone.x + zone.width / 2, zone.y + zone.height / 2, 0.46 * Math.min(zone.width, zone.height), {
      stroke: '#f0c650',
      strokeWidth: 0.22,
      dash: [0.9, 0.5],
    });
  return [
    ...(objective ? [ring(objective)] : []),
    ...orderArrows(view, stands, ordered),
    ...stands.map((stand) => standShape(view, stand)),
  ];
}

/** Lettering is described in pixels, and so many of them make an inch. */
const PIXELS = 18;

export function planShapes({ start, arrows }: Revelation): Shape[] {
  const marks = arrows.map(({ label, from, to }) => {
    const [tail, tip] = [middleOfZone(start.ground, from), middleOfZone(start.ground, to)];
    const { height } = boundsOfZone(start.ground, from);
    const out = between(tail, tip, Math.min(0.45, (0.5 * height) / Math.max(1, distance(tail, tip))));
    const at = from === to ? { x: tail.x, y: tail.y + 0.56 * height } : between(out, tip, 0.4);
    return {
      arrow: from === to ? [] : [moveArrow([out, between(tail, tip, 0.92)], LIVERIES.enemy.colour, 0.7)],
      label: group(pillPicture(label, '#fff6dc', 17).shapes, { ...at, scale: 1 / PIXELS }),
    };
  });
  return [...marks.flatMap(({ arrow }) => arrow), ...marks.map(({ label }) => label)];
}

/** The whole table with every name on it, for a report. */
export function stillOf(view: BattleView, over: readonly Shape[] = []): Picture {
  const { shapes, bounds } = groundPicture(view.ground);
  const captions = zonesOf(view.ground).map((zone) => {
    const { x, y } = boundsOfZone(view.ground, zone);
    return group(pillPicture(zone, '#fff6dc').shapes, { x: x + 1.1, y: y + 0.85, scale: 1 / PIXELS });
  });
  const plates = standsOf(view).map(({ name, army, room }) =>
    group(platePicture(name, LIVERIES[army].colour, 13, room.width * PIXELS - 8).shapes, {
      x: room.x + room.width / 2,
      y: room.y + room.height * (FIGURES_SHARE + 0.2),
      scale: 1 / PIXELS,
    }),
  );
  return { shapes: [...shapes, ...troopShapes(view, null), ...captions, ...plates, ...over], bounds };
}
