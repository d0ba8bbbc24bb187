import { Container } from 'pixi.js';
import type { Handle } from '@shared/sandbox/handles';
import { circle, group, line, polygon, rect, type Shape } from '@shared/scene/shapes';
import type { Polygon } from '@shared/space/polygon';
import type { Point } from '@shared/space/pose';
import type { Battlefield } from '../battlefield';
import { DARK, KNOB, TONES } from '../battlefield/marks';
import { repaint } from '../paint';

/** What the editor draws over the table, in inches. */
export interface Sketch {
  outlines: readonly { outline: Polygon; look: 'faint' | 'hovered' | 'chosen' | 'moving' }[];
  /** They keep their distance in pixels, so they depend on the zoom. */
  handles(zoom: number): readonly Handle[];
  pins: readonly { at: Point; advice?: boolean }[];
}

const PIN = { fault: '#d6301f', advice: '#f0b81c' };

function outlineShapes(points: Point[], look: Sketch['outlines'][number]['look']): Shape[] {
  if (look === 'faint') return [polygon(points, { stroke: TONES.plain, alpha: 0.4 })];
  if (look === 'hovered') return [polygon(points, { stroke: TONES.plain, strokeWidth: 1.5, alpha: 0.75 })];
  return [
    ...(look === 'moving' ? [polygon(points, { fill: TONES.chosen, alpha: 0.28 })] : []),
    polygon(points, { stroke: DARK, strokeWidth: 4, alpha: 0.4 }),
    polygon(points, { stroke: TONES.chosen, strokeWidth: 2 }),
  ];
}

function handleShape({ kind }: Handle, { x, y }: Point): Shape {
  if (kind === 'split')
    return circle(x, y, 3.2, { fill: DARK, stroke: TONES.plain, strokeWidth: 1.2, alpha: 0.8 });
  if (kind !== 'turn') return rect(x - 4, y - 4, 8, 8, { fill: TONES.plain, stroke: DARK, strokeWidth: 1.4 });
  return group(KNOB.shapes, { x, y });
}

function pinShape({ x, y }: Point, advice?: boolean): Shape {
  const ink = advice ? DARK : '#ffffff';
  return group(
    [
      circle(0, 0, 10, { fill: advice ? PIN.advice : PIN.fault, stroke: '#ffffff', strokeWidth: 2 }),
      line(
        [
          [0, -5],
          [0, 1],
        ],
        { stroke: ink, strokeWidth: 2.6 },
      ),
      circle(0, 5, 1.5, { fill: ink }),
    ],
    { x, y },
  );
}

/** Outlines, handles and the pins that mark faults. They are drawn in pixels, over all else on the battlefield. */
export class EditorOverlay {
  private readonly layer = new Container();
  private sketch: Sketch | null = null;
  private drawnZoom = 0;

  constructor(private readonly board: Battlefield) {
    const { stage } = board;
    const { onFrame } = stage;
    stage.root.addChild(this.layer);
    stage.onFrame = () => {
      onFrame();
      this.draw();
    };
  }

  show(sketch: Sketch): void {
    this.sketch = sketch;
    this.drawnZoom = 0;
    this.board.stage.invalidate();
  }

  private draw(): void {
    const { zoom } = this.board.camera;
    if (!this.sketch || zoom === this.drawnZoom) return;
    this.drawnZoom = zoom;
    const pixels = ({ x, y }: Point): Point => ({ x: x * zoom, y: y * zoom });
    const { outlines, handles, pins } = this.sketch;
    const shapes = [
      ...outlines.flatMap((it) =>
        it.outline.length > 1 ? outlineShapes(it.outline.map(pixels), it.look) : [],
      ),
      ...pins.map(({ at, advice }) => pinShape(pixels(at), advice)),
      ...handles(zoom).map((handle) => handleShape(handle, pixels(handle.at))),
    ];
    repaint(this.layer, shapes, this.board.stage.resolution);
  }
}
