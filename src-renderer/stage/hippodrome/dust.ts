import { Container, Sprite } from 'pixi.js';
import { ART } from '@shared/scene/circus/art';
import { shade } from '@shared/scene/colour';
import { blot, box } from '@shared/scene/shapes';
import { scatter } from '@shared/space/scatter';
import type { RacerSprite, BakeSettings } from './racer-sprite';
import type { TrackSpeed } from './track-speed';

const PUFFS_EACH = 8;
const TRAIL = 105;

/** The dust behind every wheel. A puff's place follows from the distance run, so nothing is simulated. */
export class Dust extends Container {
  update(pieces: readonly RacerSprite[], pace: TrackSpeed, { theme, textures }: BakeSettings): void {
    this.visible = pace.effort > 0;
    if (!this.visible) return;
    const texture = textures.get('dust', 1, () => {
      const chance = scatter('dust');
      const pale = shade(ART[theme].ground.light, 0.4);
      const billows = chance.points(6, box(-10, -6, 20, 12)).map(({ x, y }) => blot(x, y, 13, 10, pale, 0.7));
      return { shapes: billows, bounds: box(-24, -17, 48, 34) };
    });
    const running = pieces.filter((piece) => !piece.gone);
    while (this.children.length < running.length * PUFFS_EACH) this.addChild(new Sprite(texture));

    this.children.forEach((puff, i) => {
      const vehicle = running[Math.floor(i / PUFFS_EACH)]?.vehicle;
      puff.visible = vehicle !== undefined;
      if (!vehicle) return;
      const age = (pace.travelled / (TRAIL * 3) + i / PUFFS_EACH + Math.floor(i / PUFFS_EACH) * 0.37) % 1;
      const size = vehicle.scale.x;
      const back = (38 + age * TRAIL) * size;
      const aside = (i % 2 ? 1 : -1) * (19 + 7 * age * Math.sin(i * 5)) * size;
      puff.position.set(vehicle.x - back, vehicle.y + aside - back * vehicle.rotation);
      puff.scale.set((0.6 + 1.25 * age) * size);
      puff.alpha = pace.effort * (1 - age) * Math.min(1, age * 10);
    });
  }
}
