// Despite its name, this is the module that lets Pixi run where eval is forbidden.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, Ticker, type Renderer } from 'pixi.js';
import { FONTS } from '@shared/scene/shapes';
import { TextureCache } from './bake';
import { Clock } from './clock';
import { empty } from './paint';

/** After a stall, an animation carries on from where it was instead of jumping to its end. */
const LONGEST_FRAME_MS = 120;

/** WebGL in software is several times slower than Pixi's canvas renderer. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/** Lettering is baked, so it would keep for good whatever face stood in while the real one loaded. */
async function loadFonts(): Promise<void> {
  await Promise.allSettled(Object.values(FONTS).map((family) => document.fonts.load(`600 12px ${family}`)));
}

export interface StageOptions {
  /** Chosen by what the machine has, unless given. */
  renderer?: 'canvas' | 'webgl';
}

/** A Pixi canvas that fills an element, measures in CSS pixels, and draws only when something has changed. */
export class PixiStage {
  readonly root = new Container();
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
  private readonly observer = new ResizeObserver(() => this.fit());

  static async create(host: HTMLElement, options: StageOptions = {}): Promise<PixiStage> {
    const preference = options.renderer ?? (hasFastWebGl() ? 'webgl' : 'canvas');
    // Pixi's own ticker would wake the page sixty times a second for housekeeping that a stage does itself.
    Ticker.system.autoStart = false;
    const [renderer] = await Promise.all([
      autoDetectRenderer({ preference, antialias: true, autoDensity: true, background: '#1f1710' }),
      loadFonts(),
    ]);
    return new PixiStage(host, renderer);
  }

  private constructor(
    private readonly host: HTMLElement,
    readonly renderer: Renderer,
  ) {
    // Out of the flow, so that the canvas never holds its host open, and first, so that overlays cover it.
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    Object.assign(this.canvas.style, { position: 'absolute', left: '0', top: '0' });
    host.prepend(this.canvas);
    this.canvas.addEventListener('webglcontextrestored', () => this.invalidate(), { signal: this.signal });
    this.measure();
    this.observer.observe(host);
    this.watchPixelRatio();
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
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
    this.renderer.destroy({ removeView: true });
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

  private draw(): void {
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
