import { Container, type Renderer } from 'pixi.js';
import { watch } from 'vue';
import { FONTS } from '@shared/scene/shapes';
import { useGraphics, type RendererName } from '../client/graphics';
import { TextureCache } from './bake';
import { Clock } from './clock';
import { empty } from './paint';
import { startRenderer, watchContext } from './renderers';

/** After a stall, an animation carries on from where it was instead of jumping to its end. */
const LONGEST_FRAME_MS = 120;

/** Lettering is baked, so it would keep for good whatever face stood in while the real one loaded. */
async function loadFonts(): Promise<void> {
  await Promise.allSettled(Object.values(FONTS).map((family) => document.fonts.load(`600 12px ${family}`)));
}

export interface StageOptions {
  /** As the settings have it, unless given. */
  renderer?: RendererName;
}

/** A Pixi canvas that fills an element, measures in CSS pixels, and draws only when something has changed. */
export class PixiStage {
  readonly root = new Container();
  /** Holds the canvas, and outlasts it when the renderer is changed. Listen to the pointer here. */
  readonly surface = document.createElement('div');
  readonly textures = new TextureCache();
  readonly clock = new Clock(() => this.invalidate());
  /** Called when the size or the pixel ratio has changed. */
  onResize: () => void = () => {};
  /** Called before each frame is drawn, after the clock has moved. */
  onFrame: () => void = () => {};
  width = 0;
  height = 0;
  resolution = 1;

  private request: number | null = null;
  private lastFrame: number | null = null;
  private readonly life = new AbortController();
  private rendererLife = new AbortController();
  private readonly observer = new ResizeObserver(() => this.fit());

  static async create(host: HTMLElement, options: StageOptions = {}): Promise<PixiStage> {
    const wanted = (): RendererName => options.renderer ?? useGraphics().renderer.value;
    const [renderer] = await Promise.all([startRenderer(wanted()), loadFonts()]);
    return new PixiStage(host, renderer, wanted);
  }

  private constructor(
    private readonly host: HTMLElement,
    public renderer: Renderer,
    private readonly wanted: () => RendererName,
  ) {
    // Out of the flow, so that the canvas never holds its host open, and first, so that overlays cover it.
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    Object.assign(this.surface.style, { position: 'absolute', left: '0', top: '0' });
    host.prepend(this.surface);
    this.mount();
    this.measure();
    this.observer.observe(host);
    this.watchPixelRatio();
    const stopWatching = watch(wanted, () => this.changeRenderer(), { immediate: true });
    this.signal.addEventListener('abort', stopWatching);
  }

  /** Aborted when the stage is destroyed. Give it to event listeners. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  /** Asks for a frame. Any number of calls before it is drawn cost only the one. */
  invalidate(): void {
    if (!this.signal.aborted) this.request ??= requestAnimationFrame((now) => this.frame(now));
  }

  destroy(): void {
    if (this.signal.aborted) return;
    this.life.abort();
    this.clock.finishAll();
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.observer.disconnect();
    empty(this.root);
    this.root.destroy();
    this.textures.clear();
    this.unmount();
    this.surface.remove();
  }

  private mount(): void {
    const { canvas } = this.renderer;
    canvas.style.display = 'block';
    this.surface.append(canvas);
    this.surface.dataset.renderer = this.renderer.name;
    this.rendererLife = new AbortController();
    watchContext(canvas, this.rendererLife.signal, () => this.invalidate());
  }

  private unmount(): void {
    this.rendererLife.abort();
    this.renderer.destroy({ removeView: true });
  }

  /** The scene stays as it is, with its view and any animation, and is drawn by the other renderer from now on. */
  private async changeRenderer(): Promise<void> {
    if (this.renderer.name === this.wanted()) return;
    const renderer = await startRenderer(this.wanted());
    if (this.signal.aborted) return renderer.destroy();
    this.unmount();
    this.renderer = renderer;
    this.mount();
    renderer.resize(this.width, this.height, this.resolution);
    // Pixi keeps the last renderer's instructions with the scene.
    if (this.root.renderGroup) this.root.renderGroup.structureDidChange = true;
    this.draw();
    // The choice may have changed again meanwhile.
    return this.changeRenderer();
  }

  private frame(now: number): void {
    try {
      this.clock.tick(Math.min(now - (this.lastFrame ?? now - 16), LONGEST_FRAME_MS));
      this.draw();
    } finally {
      this.request = null;
    }
    this.lastFrame = this.clock.busy ? now : null;
    if (this.clock.busy) this.invalidate();
  }

  /** Draws at once. `invalidate` is nearly always better. */
  draw(): void {
    this.onFrame();
    this.renderer.render(this.root);
  }

  /** Returns whether anything changed. A hidden host keeps the size that it last had. */
  private measure(): boolean {
    const width = this.host.clientWidth || this.width || 640;
    const height = this.host.clientHeight || this.height || 400;
    if (width === this.width && height === this.height && devicePixelRatio === this.resolution) return false;
    [this.width, this.height, this.resolution] = [width, height, devicePixelRatio];
    this.renderer.resize(width, height, this.resolution);
    return true;
  }

  private fit(): void {
    if (!this.measure()) return;
    this.onResize();
    // Resizing blanks the canvas, and waiting for the next frame would let that show.
    this.draw();
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.fit();
      this.watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal: this.signal });
  }
}
