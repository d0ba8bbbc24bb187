import { defineStore } from 'pinia';
import { ref } from 'vue';
import { useCampaign } from '../campaign-store';

/** At which battles history stops, by the units that are in them. */
export const STOPS = [
  { value: 'every', label: 'Stop at every battle', units: 0 },
  { value: 'great', label: 'Stop at great battles', units: 18 },
  { value: 'never', label: 'Stop for nothing', units: null },
] as const;

/** Long enough to see what has changed on the map. */
const PAUSE_MS = 900;

/** Lets a war in which no person has a nation run by itself. */
export const useOnlooking = defineStore('onlooking', () => {
  const store = useCampaign();
  const stop = ref<(typeof STOPS)[number]['value']>('great');
  const running = ref(false);
  let runs = 0;

  const step = (): Promise<unknown> =>
    store.playOn(STOPS.find(({ value }) => value === stop.value)?.units ?? null);
  const pause = (): void => void (running.value = false);

  async function run(): Promise<void> {
    const own = ++runs;
    running.value = true;
    try {
      while (running.value && own === runs) {
        await step();
        if (store.front || store.campaign.course.ending) break;
        await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      }
    } finally {
      if (own === runs) pause();
    }
  }

  return { stop, running, step, run, pause };
});
