import { useEventListener } from '@vueuse/core';
import { computed, onBeforeUnmount, shallowRef, watch, type ComputedRef } from 'vue';
import { useSettings } from '../../client/settings';

interface Speech {
  /** False where the system has no voice. */
  canSpeak: ComputedRef<boolean>;
  isOn: ComputedRef<boolean>;
  toggle(): Promise<void>;
  repeat(): void;
}

/** Only a voice on this computer will do, since any other would send the words away. */
function bestVoice(): SpeechSynthesisVoice | undefined {
  const english = speechSynthesis.getVoices().filter((it) => it.localService && /^en/i.test(it.lang));
  return english.find((voice) => voice.default) ?? english[0];
}

/** Reads the lines aloud whenever they change, if the user wants that. Lines that were there before are not read again. */
export function useSpeech(lines: () => readonly string[]): Speech {
  const settings = useSettings();
  const voice = shallowRef(bestVoice());
  useEventListener(speechSynthesis, 'voiceschanged', () => (voice.value = bestVoice()));
  const canSpeak = computed(() => voice.value !== undefined);
  const isOn = computed(() => canSpeak.value && settings.current.spoken);

  function say(said: readonly string[]): void {
    speechSynthesis.cancel();
    if (!isOn.value) return;
    for (const line of said)
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice: voice.value }));
  }

  watch(isOn, () => say(lines()), { immediate: true });
  watch(lines, (now, before) => {
    const fresh = now.filter((line) => !before.includes(line));
    if (fresh.length > 0 || now.length === 0) say(fresh);
  });
  onBeforeUnmount(() => speechSynthesis.cancel());

  return {
    canSpeak,
    isOn,
    toggle: () => settings.change({ spoken: !isOn.value }),
    repeat: () => say(lines()),
  };
}
