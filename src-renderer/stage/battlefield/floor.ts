import { Container, Rectangle, type Sprite } from 'pixi.js';
import { spriteOwning } from '../bake';
import type { PixiStage } from '../stage';
import type { Camera } from './camera';

/** A larger copy would take longer to make than it saves. */
const MOST_PIXELS = 6e6;

/**
 * All that lies under the pieces. Without a graphics card, shading and long dashed lines are most of a frame's work,
 * so while the view moves one copy of the whole can stand in for them.
 */
export class Floor extends Container {
  private readonly layers: Container;
  private copy: { sprite: Sprite; zoom: number } | null = null;

  constructor(
    private readonly stage: PixiStage,
    private readonly camera: Camera,
    layers: Container[],
  ) {
    super();
    this.layers = this.addChild(new Container({ children: layers }));
  }

  get isHeld(): boolean {
    return this.copy !== null;
  }

  /** Whether a copy can be made, and would help. */
  get mayHold(): boolean {
    const { table, zoom } = this.camera;
    const pixels = table.width * table.height * (zoom * this.stage.resolution) ** 2;
    return !this.copy && this.stage.renderer.name === 'canvas' && pixels <= MOST_PIXELS;
  }

  hold(): void {
    const { table, zoom } = this.camera;
    const { renderer, resolution } = this.stage;
    const [x, y] = [Math.floor(table.x * zoom), Math.floor(table.y * zoom)];
    const frame = new Rectangle(x, y, Math.ceil(table.width * zoom) + 1, Math.ceil(table.height * zoom) + 1);
    const sprite = spriteOwning(renderer.generateTexture({ target: this.layers, frame, resolution }));
    sprite.pivot.set(-x, -y);
    this.copy = { sprite: this.addChild(sprite), zoom };
    this.layers.visible = false;
  }

  follow(): void {
    this.copy?.sprite.scale.set(this.camera.zoom / this.copy.zoom);
  }

  release(): void {
    this.copy?.sprite.destroy();
    this.copy = null;
    this.layers.visible = true;
  }
}
