import { createGlobalState, useLocalStorage } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { useNotices } from './notices';

export const GRAPHICS = { automatic: 'Automatic', card: 'Graphics card', plain: 'Plain' } as const;

export type RendererName = 'canvas' | 'webgl';

/** WebGL in software is several times slower than Pixi's canvas renderer. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/** What boards are drawn with. The choice belongs to this computer, so it is kept out of the library. */
export const useGraphics = createGlobalState(() => {
  const choice = useLocalStorage<keyof typeof GRAPHICS>('graphics', 'automatic', { writeDefaults: false });
  /** A card that has failed is left alone until the user chooses again, or starts Sandtable again. */
  const cardFailed = ref(false);
  watch(choice, () => (cardFailed.value = false), { flush: 'sync' });

  const renderer = computed((): RendererName => {
    if (choice.value === 'plain' || cardFailed.value) return 'canvas';
    return choice.value === 'card' || hasFastWebGl() ? 'webgl' : 'canvas';
  });

  function giveUpOnCard(): void {
    cardFailed.value = true;
    useNotices().say('The graphics card is not answering, so Sandtable is drawing without it.');
  }

  return { choice, renderer, giveUpOnCard };
});
