import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { isRun, isUnderWay, type CalendarRace } from '@shared/season/season';
import { useConfirmation } from '../../client/confirmation';
import { offerUndo } from '../../items/deleting';
import { useSeason } from './season-store';

export type RaceDialog = 'result' | 'terms' | 'story' | 'heats' | 'wager';

/** Which start of a race a result is for. Without one, it is for the whole race. */
export type HeatChoice = number | 'final';

/** What can be done to one race of the calendar, from whichever tab. */
export const useRaceActions = defineStore('race actions', () => {
  const store = useSeason();
  const router = useRouter();
  const { confirm } = useConfirmation();
  const dialog = shallowRef<{ kind: RaceDialog; race: CalendarRace; heat?: HeatChoice } | null>(null);
  /** It holds from race to race of one season. */
  const realDice = ref(false);
  watch(
    () => store.stored?.item.id,
    () => (realDice.value = false),
  );

  async function drive(race: CalendarRace): Promise<void> {
    const { matchId } = await store.beginRace(race.id, realDice.value);
    await router.push(`/match/${matchId}${isUnderWay(race) ? '' : '?open=start'}`);
  }

  async function clear(race: CalendarRace): Promise<void> {
    const replay = race.matchId === null ? '' : ', and its replay goes into the bin with the result';
    const heats = race.heats ? ' Its heats go too.' : '';
    const question = !isRun(race)
      ? {
          title: `Abandon ${race.name}?`,
          text: `What has been played so far goes into the bin, and the ${store.rules.noun} can be begun again.${heats}`,
          verb: 'Abandon',
        }
      : {
          title: `Remove the result of ${race.name}?`,
          text: race.tie
            ? `It has then to be fought again${replay}.`
            : `It goes back among the races to be run${replay}. Later races and purchases stand.${heats}`,
          verb: 'Remove the result',
        };
    if (!(await confirm(question))) return;
    await store.change({ type: 'clearResult', race: race.id });
    await offerUndo(!isRun(race) ? `What was played of ${race.name}` : `The result of ${race.name}`);
  }

  async function remove(race: CalendarRace): Promise<void> {
    await store.change({ type: 'removeRace', race: race.id });
    await offerUndo(race.name);
  }

  return {
    dialog,
    realDice,
    drive,
    clear,
    remove,
    show: (kind: RaceDialog, race: CalendarRace, heat?: HeatChoice) => (dialog.value = { kind, race, heat }),
    watch: ({ matchId }: Pick<CalendarRace, 'matchId'>) => router.push(`/match/${matchId}?open=replay`),
  };
});
