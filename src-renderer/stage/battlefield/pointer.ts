import { box } from '@shared/scene/shapes';
import { distance, type Bounds, type Point } from '@shared/space/pose';
import type { Camera } from './camera';
import type { DragHandle, PointerListeners, Piece } from './types';

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLOP = 4;

/** What the pointer needs of the board. Points are on the table. */
export interface Surface {
  camera: Camera;
  pieces(): readonly Piece[];
  gripAt(point: Point): DragHandle | null;
  pieceAt(point: Point): string | null;
  showBox(bounds: Bounds | null): void;
  moved(): void;
}

interface Press {
  start: Point;
  last: Point;
  grip: DragHandle | null;
  adding: boolean;
  doing: 'nothing' | 'drag' | 'pan' | 'box';
}

/** Turns presses, drags and the wheel into pans, zooms and intents. */
export function watchPointer(
  element: HTMLElement,
  signal: AbortSignal,
  surface: Surface,
  intents: PointerListeners,
): void {
  const { camera } = surface;
  let press: Press | null = null;

  const placeOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal, passive: false });

  function boxOf({ start, last }: Press): Bounds {
    const [a, b] = [camera.toTable(start), camera.toTable(last)];
    return box(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  }

  function release(kept: boolean): void {
    const ended = press;
    press = null;
    element.style.cursor = '';
    if (ended?.doing === 'drag') intents.onDrop(kept);
    if (ended?.doing === 'box') surface.showBox(null);
    if (!ended || !kept) return;
    if (ended.doing === 'nothing' && ended.grip?.by !== 'handle') {
      intents.onClick(ended.grip?.piece ?? null, ended.adding, camera.toTable(ended.start));
    } else if (ended.doing === 'box') {
      const { x, y, width, height } = boxOf(ended);
      const inside = surface
        .pieces()
        .filter((it) => it.x >= x && it.x <= x + width && it.y >= y && it.y <= y + height);
      intents.onBox(inside.map(({ id }) => id));
    }
  }

  on('pointerdown', (event) => {
    const start = placeOf(event);
    const grip = surface.gripAt(camera.toTable(start));
    press = {
      start,
      last: start,
      grip,
      adding: event.shiftKey,
      doing: event.button === 0 ? 'nothing' : 'pan',
    };
    element.setPointerCapture(event.pointerId);
  });

  on('pointermove', (event) => {
    const place = placeOf(event);
    const point = camera.toTable(place);
    if (!press) {
      const grip = surface.gripAt(point);
      element.style.cursor = grip ? (grip.by === 'handle' ? 'grab' : 'pointer') : '';
      return intents.onHover(grip?.piece ?? null, point);
    }
    if (press.doing === 'nothing') {
      if (distance(place, press.start) < CLICK_SLOP) return;
      const traced = intents.onTrace?.(camera.toTable(press.start), press.grip?.piece ?? null, press.adding);
      if (traced) press.doing = 'drag';
      else press.doing = press.adding ? 'box' : press.grip && intents.onGrab(press.grip) ? 'drag' : 'pan';
      element.style.cursor = traced || press.doing === 'box' ? 'crosshair' : 'grabbing';
    }
    const { last } = press;
    press.last = place;
    if (press.doing === 'drag') intents.onDrag(point, surface.pieceAt(point));
    else if (press.doing === 'box') surface.showBox(boxOf(press));
    else {
      camera.pan(place.x - last.x, place.y - last.y);
      surface.moved();
    }
  });

  on('pointerup', () => release(true));
  on('pointercancel', () => release(false));
  on('pointerleave', () => intents.onHover(null, null));
  on('contextmenu', (event) => {
    event.preventDefault();
    if (press?.doing === 'drag') release(false);
  });
  on('dblclick', (event) => {
    const piece = surface.pieceAt(camera.toTable(placeOf(event)));
    if (piece) intents.onDoubleClick(piece);
  });
  on('wheel', (event) => {
    event.preventDefault();
    // A pinch on a trackpad comes as a wheel with Ctrl held, in much smaller steps.
    const step = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.01 : 0.0018;
    camera.zoomBy(Math.exp(-event.deltaY * step), placeOf(event));
    surface.moved();
  });
}
