import { VEHICLE } from '@shared/scene/circus/theme';
import type { Point } from '@shared/space/pose';
import { lerp } from '../clock';
import type { Pack, TrackSquare } from './types';

const ROWS_IN_VIEW = 6;
/** The rows kept in view beyond the leader, when wrecks lie ahead. */
const ROOM_FOR_WRECKS = 1.6;

/** What a tag needs of its square, when it goes behind the vehicle. */
const TAG_ROOM = 70;
const SHORT_ROW = 128;

/** Kept free of lanes, for what the page lays over the picture. */
const OVERLAY = { top: 104, bottom: 46 };

/** What does not change until the window or the number of lanes does. A large window is drawn larger. */
export interface Layout {
  /** CSS pixels to one unit of the measures below. */
  zoom: number;
  width: number;
  height: number;
  lanes: number;
  /** The inner and outer edges of the track, on a straight. */
  top: number;
  bottom: number;
  /** In a turn the middle of the track sags by this much, and the lanes together narrow by `squeeze`. */
  sag: number;
  squeeze: number;
  /** Lanes are too narrow for a tag under a vehicle of full size. */
  crowded: boolean;
}

export interface CameraPosition {
  /** The row in the middle of the view, and how many rows are in it. Neither need be whole. */
  row: number;
  rows: number;
  /** 0 on a straight and 1 in a turn. */
  bend: number;
}

export function layOut(pixelsWide: number, pixelsHigh: number, lanes: number): Layout {
  const zoom = Math.max(1, Math.min(pixelsWide / 940, pixelsHigh / 560));
  const [width, height] = [pixelsWide / zoom, pixelsHigh / zoom];
  const spare = Math.max(0, height - OVERLAY.top - OVERLAY.bottom - lanes * 71);
  const top = OVERLAY.top + Math.min(spare * 0.15, 60);
  const stands = Math.min(OVERLAY.bottom + 14 + spare * 0.62, 124);
  const bottom = Math.max(height - stands, top + lanes * 8);
  const squeeze = Math.min(30, (bottom - top) * 0.08);
  const sag = squeeze + stands - OVERLAY.bottom;
  return { zoom, width, height, lanes, top, bottom, sag, squeeze, crowded: (bottom - top) / lanes < 56 };
}

/** Follows those still racing, and takes in any other squares that must be seen. */
export function framePack(pack: Pack, also: readonly TrackSquare[] = []): CameraPosition {
  const running = pack.racers.filter((racer) => !racer.wrecked);
  const rows = (running.length > 0 ? running : pack.racers).map((racer) => racer.row);
  const [last, first] = rows.length > 0 ? [Math.min(...rows), Math.max(...rows)] : [0, 0];
  const bend = pack.leg === 'turn' ? 1 : 0;
  const span = Math.max(ROWS_IN_VIEW, first - last + 1.3);
  // At the gates the pack stands near the left, with the course open before it.
  const row = pack.leg === 'start' ? Math.max(last + span / 2 - 1.4, (first + last) / 2) : (first + last) / 2;
  const left = Math.min(row - span / 2, ...also.map((square) => square.row - 0.5));
  const ahead = pack.wrecks?.length ? first + ROOM_FOR_WRECKS : first;
  const right = Math.max(row + span / 2, ahead, ...also.map((square) => square.row + 0.5));
  return { row: (left + right) / 2, rows: right - left, bend };
}

/** Where the squares of the grid fall, for one layout seen by one camera. */
export class TrackView {
  readonly rowLength: number;
  readonly laneWidth: number;

  constructor(
    readonly layout: Layout,
    readonly camera: CameraPosition,
  ) {
    this.rowLength = layout.width / camera.rows;
    this.laneWidth = (layout.bottom - layout.top - layout.squeeze * camera.bend) / layout.lanes;
  }

  /** In narrow lanes a tag goes behind its vehicle, unless the field is so strung out that rows are short too. */
  get tagsBehind(): boolean {
    return this.layout.crowded && this.rowLength >= SHORT_ROW;
  }

  get vehicleScale(): number {
    const [across, along] = this.tagsBehind
      ? [this.laneWidth, this.rowLength - TAG_ROOM]
      : [Math.max(this.laneWidth - 12, this.laneWidth * 0.6), this.rowLength * 0.94];
    return Math.min(across / VEHICLE.width, along / VEHICLE.length, 1.25);
  }

  /** How far the bend lowers the track at `x`. */
  drop(x: number): number {
    return this.camera.bend * this.layout.sag * (1 - ((2 * x) / this.layout.width - 1) ** 2);
  }

  slope(x: number): number {
    return this.drop(x + 0.5) - this.drop(x - 0.5);
  }

  /** The middle of a square. Fractions give the places between. */
  at({ row, lane }: TrackSquare): Point {
    const x = this.layout.width / 2 + (row - this.camera.row) * this.rowLength;
    return { x, y: this.layout.top + (lane - 0.5) * this.laneWidth + this.drop(x) };
  }

  squareUnder({ x, y }: Point): TrackSquare {
    return {
      row: Math.round(this.camera.row + (x - this.layout.width / 2) / this.rowLength),
      lane: Math.floor((y - this.layout.top - this.drop(x)) / this.laneWidth) + 1,
    };
  }

  /** Points along a lane from one row to another, following the bend. */
  along(lane: number, fromRow: number, toRow: number, steps: number): Point[] {
    return Array.from({ length: steps + 1 }, (_, i) =>
      this.at({ row: lerp(fromRow, toRow, i / steps), lane }),
    );
  }
}
