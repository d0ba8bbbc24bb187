import { promiseTimeout } from '@vueuse/core';
import { computed, ref, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { Pace } from '@shared/api/setting-choices';
import type { PlaySurface, Frame } from './play-surface';

const TEMPO: Record<Pace, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

/** A replay that cannot animate still has to leave time to read. */
const STILL_FRAME_MS = 450;

export interface PlaybackHooks {
  pace(): Pace;
  /** True in a replay, which goes at a pace even with animation off. */
  replaying(): boolean;
  /** Whether to stop before this state's step, as a lesson does. `run` then goes on from there. */
  holds(state: unknown): boolean;
  caughtUp(): void;
}

export interface Playback {
  start: ShallowRef<unknown>;
  frames: ShallowRef<Frame[]>;
  /** How many frames have been shown. */
  at: Ref<number>;
  shown: ComputedRef<unknown>;
  running: Ref<boolean>;
  /** Whether there is a board to play on yet. */
  attached: Ref<boolean>;
  attach(board: PlaySurface | null): void;
  /** Plays the frames not yet shown, or only as far as `until`. */
  run(until?: number): Promise<void>;
  /** Stops, and shows the match as it was after so many frames. */
  seek(at: number): void;
}

/** Lets the screen lag behind the stored match, and catch up one animation at a time. */
export function usePlayback(hooks: PlaybackHooks): Playback {
  const start = shallowRef<unknown>();
  const frames = shallowRef<Frame[]>([]);
  const at = ref(0);
  const running = ref(false);
  const attached = ref(false);
  const shown = computed(() => frames.value[at.value - 1]?.after ?? start.value);
  let board: PlaySurface | null = null;
  let runs = 0;

  function tempo(): number {
    return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TEMPO[hooks.pace()];
  }

  function framesBefore(until: number): Frame[] {
    const coming = frames.value.slice(at.value, until);
    const held = coming.findIndex(({ before }) => hooks.holds(before));
    return held < 0 ? coming : coming.slice(0, held);
  }

  async function run(until: number = Infinity): Promise<void> {
    if (running.value || !board) return;
    const own = ++runs;
    running.value = true;
    try {
      for (let frame = frames.value[at.value]; frame && at.value < until; frame = frames.value[at.value]) {
        if (hooks.holds(frame.before)) break;
        at.value++;
        if (tempo() > 0) await board.play(frame, tempo(), () => framesBefore(until));
        else if (hooks.replaying() && frame.lines.length > 0) {
          board.show(frame.after);
          await promiseTimeout(STILL_FRAME_MS * (TEMPO[hooks.pace()] || 0.2));
        }
        if (own !== runs) return;
      }
      if (tempo() === 0) board.show(shown.value);
    } finally {
      if (own === runs) running.value = false;
    }
    if (at.value === frames.value.length) hooks.caughtUp();
  }

  function seek(to: number): void {
    runs++;
    running.value = false;
    at.value = Math.max(0, Math.min(to, frames.value.length));
    board?.show(shown.value);
  }

  function attach(surface: PlaySurface | null): void {
    board = surface;
    attached.value = surface !== null;
    seek(at.value);
  }

  return { start, frames, at, shown, running, attached, attach, run, seek };
}
