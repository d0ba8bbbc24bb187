import '@fontsource-variable/cinzel';
import '@fontsource-variable/inter';
import { Application, Sprite } from 'pixi.js';
import { bake } from '@renderer/stage/bake';
import { Hippodrome, type Flourish, type Pack } from '@renderer/stage/hippodrome';
import { scatter } from '@shared/scene/scatter';
import { box, ellipse } from '@shared/scene/shapes';
import { field } from './field';

const [WIDTH, HEIGHT] = [940, 560];
const WARM_UP_FRAMES = 60;
const FRAMES = 240;

/** The gaps between frames, in milliseconds. */
async function frameTimes(): Promise<number[]> {
  const times: number[] = [];
  while (times.length <= WARM_UP_FRAMES + FRAMES) times.push(await new Promise(requestAnimationFrame));
  return times
    .slice(1)
    .map((time, i) => time - times[i]!)
    .slice(WARM_UP_FRAMES);
}

async function sprites(): Promise<number[]> {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, preference: 'canvas' });
  document.body.append(app.canvas);
  const texture = bake(
    { shapes: [ellipse(0, 0, 16, 16, { fill: '#c0392b' })], bounds: box(-16, -16, 32, 32) },
    1,
  );
  for (const at of scatter('sprites').points(300, box(0, 0, WIDTH, HEIGHT))) {
    app.stage.addChild(new Sprite({ texture, ...at, rotation: at.x }));
  }
  app.ticker.add(() => app.stage.children.forEach((sprite) => (sprite.rotation += 0.05)));
  const times = await frameTimes();
  app.destroy({ removeView: true }, { children: true });
  return times;
}

async function chariots(leg: Pack['leg']): Promise<number[]> {
  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host.style, { width: `${WIDTH}px`, height: `${HEIGHT}px` });
  const board = await Hippodrome.create(host, {
    theme: 'chariots',
    renderer: 'canvas',
    onMark() {},
    onHoverMark() {},
  });
  board.show(field(12, leg));
  let times: number[] | undefined;
  void frameTimes().then((measured) => (times = measured));
  for (let step = 1; !times; step++) {
    const pack = field(12, leg, step);
    const flourishes = pack.racers
      .filter((_, i) => i % 3 === step % 3)
      .flatMap(({ id }): Flourish[] => [
        { kind: 'surge', racer: id },
        { kind: 'dice', racer: id, faces: [5], passed: true },
      ]);
    await board.play(pack, flourishes, 600);
  }
  board.destroy();
  host.remove();
  return times;
}

const scenes = { sprites, straight: () => chariots('straight'), turn: () => chariots('turn') };
export type Scenes = typeof scenes;
Object.assign(window, { scenes });
