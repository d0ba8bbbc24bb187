import '@fontsource-variable/cinzel';
import '@fontsource-variable/inter';
import { Hippodrome, type RaceEffect, type Pack } from '@renderer/stage/hippodrome';
import { frameTimes, hostElement, withSprites } from '../page/frames';
import { field } from './field';

async function chariots(leg: Pack['leg']): Promise<number[]> {
  const host = hostElement();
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
    const effects = pack.racers
      .filter((_, i) => i % 3 === step % 3)
      .flatMap(({ id }): RaceEffect[] => [
        { kind: 'surge', racer: id },
        { kind: 'dice', racer: id, faces: [5], passed: true },
      ]);
    await board.play(pack, effects, 600);
  }
  board.destroy();
  host.remove();
  return times;
}

const scenes = {
  sprites: () => withSprites(frameTimes),
  straight: () => chariots('straight'),
  turn: () => chariots('turn'),
};
export type Scenes = typeof scenes;
Object.assign(window, { scenes });
