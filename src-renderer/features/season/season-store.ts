import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { SeasonChange } from '@shared/season/running/changes';
import { emptySeason } from '@shared/season/running/founding';
import { tableOf } from '@shared/season/running/title';
import { isRun, nextRace } from '@shared/season/season';
import { rulesOf } from '@shared/season/season-rules';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useOpenItem } from '../../items/open-item';

/** The season on screen. */
export const useSeason = defineStore('season', () => {
  const { stored, open, refresh, send, update } = useOpenItem((id) => ask('season.open', { id }));
  /** Set while the computer runs races. */
  const progress = ref<{ done: number; total: number } | null>(null);

  const season = computed(() => stored.value?.season ?? emptySeason(''));
  const table = computed(() => tableOf(season.value));
  const rules = computed(() => rulesOf(useCatalog(), season.value));
  const next = computed(() => nextRace(season.value));

  function change(what: SeasonChange): Promise<void> {
    return update((at) => ask('season.change', { ...at, change: what }));
  }

  function runNextStart(): Promise<void> {
    return update((at) => ask('season.runRace', at));
  }

  /** Each race or heat is stored as it ends, so stopping loses nothing. */
  async function runRaces(most: number): Promise<void> {
    if (progress.value) return;
    const total = Math.min(most, season.value.races.filter((race) => !isRun(race)).length);
    progress.value = { done: 0, total };
    const run = progress.value;
    try {
      while (progress.value === run && run.done < total && next.value) {
        const { id } = next.value;
        await runNextStart();
        if (next.value?.id !== id) run.done++;
      }
    } finally {
      if (progress.value === run) progress.value = null;
    }
  }

  return {
    stored,
    season,
    table,
    rules,
    next,
    progress,
    open,
    refresh,
    change,
    runRaces,
    runNextStart,
    stop: () => (progress.value = null),
    wager: (race: number, team: string, stake: number) =>
      update((at) => ask('season.wager', { ...at, race, team, stake })),
    beginRace: (race: number, realDice: boolean) =>
      send((at) => ask('season.beginRace', { ...at, race, realDice })),
  };
});
