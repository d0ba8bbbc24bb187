// Despite its name, this is the module that lets Pixi run where eval is forbidden.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Ticker, type Renderer } from 'pixi.js';
import { useGraphics, type RendererName } from '../client/graphics';

/** A lost context is back in a second or two after a driver is reset or a laptop wakes, or not at all. */
const RESTORE_WITHIN_MS = 3000;

/**
 * Many cards offer 32 textures at once, but Pixi binds only 16 again when a context is restored, and keeps one shader
 * for all renderers, which the canvas renderer makes for 16. Beyond those, sprites come out black or as other sprites.
 */
function limitBatches({ limits, runners }: Renderer): void {
  const contextChange = (): void =>
    void (limits.maxBatchableTextures = Math.min(16, limits.maxBatchableTextures));
  contextChange();
  runners.contextChange.add({ contextChange });
}

/** If WebGL is wanted and does not start, this gives the canvas renderer. */
export async function startRenderer(wanted: RendererName): Promise<Renderer> {
  // Pixi's own ticker would wake the page sixty times a second for housekeeping that a stage does itself.
  Ticker.system.autoStart = false;
  try {
    const renderer = await autoDetectRenderer({
      preference: [wanted],
      antialias: true,
      autoDensity: true,
      background: '#1f1710',
    });
    limitBatches(renderer);
    return renderer;
  } catch (error) {
    if (wanted === 'canvas') throw error;
    useGraphics().giveUpOnCard();
    return startRenderer('canvas');
  }
}

/** Draws again when a lost context comes back, and gives up on the card if it does not. */
export function watchContext(canvas: HTMLCanvasElement, signal: AbortSignal, redraw: () => void): void {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  const stopWaiting = (): void => clearTimeout(waiting);
  const lost = (): void => void (waiting = setTimeout(useGraphics().giveUpOnCard, RESTORE_WITHIN_MS));
  canvas.addEventListener('webglcontextlost', lost, { signal });
  canvas.addEventListener('webglcontextrestored', stopWaiting, { signal });
  for (const type of ['webglcontextrestored', 'contextrestored'])
    canvas.addEventListener(type, redraw, { signal });
  signal.addEventListener('abort', stopWaiting);
}
