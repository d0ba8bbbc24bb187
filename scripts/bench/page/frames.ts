import { Application, Sprite } from 'pixi.js';
import { bake } from '@renderer/stage/bake';
import { box, ellipse } from '@shared/scene/shapes';
import { scatter } from '@shared/space/scatter';

export const [WIDTH, HEIGHT] = [940, 560];
const WARM_UP_FRAMES = 60;
const FRAMES = 240;

/** The gaps between frames, in milliseconds. `each` runs in every one. */
export async function frameTimes(each: (frame: number) => void = () => {}): Promise<number[]> {
  const times: number[] = [];
  while (times.length <= WARM_UP_FRAMES + FRAMES) {
    times.push(await new Promise(requestAnimationFrame));
    each(times.length);
  }
  return times
    .slice(1)
    .map((time, i) => time - times[i]!)
    .slice(WARM_UP_FRAMES);
}

/** The milliseconds that each frame takes to work out and paint. Reading a pixel makes the canvas finish painting. */
export async function workTimes(canvas: HTMLCanvasElement, draw: (frame: number) => void): Promise<number[]> {
  const times: number[] = [];
  await frameTimes((frame) => {
    const start = performance.now();
    draw(frame);
    canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  });
  return times.slice(WARM_UP_FRAMES);
}

export function hostElement(): HTMLElement {
  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host.style, { width: `${WIDTH}px`, height: `${HEIGHT}px` });
  return host;
}

/** The baseline: a bare Pixi page of 300 sprites. `spin` turns them all a little, and draws them. */
export async function withSprites<T>(
  use: (spin: () => void, canvas: HTMLCanvasElement) => Promise<T>,
): Promise<T> {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, preference: 'canvas', autoStart: false });
  document.body.append(app.canvas);
  const texture = bake(
    { shapes: [ellipse(0, 0, 16, 16, { fill: '#c0392b' })], bounds: box(-16, -16, 32, 32) },
    1,
  );
  for (const at of scatter('sprites').points(300, box(0, 0, WIDTH, HEIGHT))) {
    app.stage.addChild(new Sprite({ texture, ...at, rotation: at.x }));
  }
  const result = await use(() => {
    for (const sprite of app.stage.children) sprite.rotation += 0.05;
    app.render();
  }, app.canvas);
  app.destroy({ removeView: true }, { children: true });
  return result;
}
