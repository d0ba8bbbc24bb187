import { useDebounceFn } from '@vueuse/core';
import { useSettings } from '../../client/settings';
import { Synthesizer, type Sound } from '../../stage/sounds';

/** The speakers are let go after this long, since an open stream keeps the machine busy. */
const IDLE_MS = 6000;

let audio: { context: AudioContext; synthesizer: Synthesizer } | null = null;
const restSoon = useDebounceFn(() => audio?.context.suspend(), IDLE_MS);

/** Plays each of some sounds once, unless sound is switched off. */
export function useSounds(): (sounds: readonly (Sound | undefined)[]) => void {
  const settings = useSettings();
  return (sounds) => {
    const heard = new Set(sounds.filter((sound) => sound !== undefined));
    if (!settings.current.sound || heard.size === 0) return;
    if (!audio) {
      const context = new AudioContext();
      audio = { context, synthesizer: new Synthesizer(context) };
    }
    void audio.context.resume();
    for (const sound of heard) audio.synthesizer.play(sound);
    void restSoon();
  };
}
