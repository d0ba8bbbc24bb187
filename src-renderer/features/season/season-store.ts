import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { OpenSeason } from '@shared/api/seasons';
import { present, Refused } from '@shared/core/refusal';
import type { SeasonChange } from '@shared/season/changes';
import { emptySeason } from '@shared/season/founding';
import { isRun, nextRace } from '@shared/season/season';
import { tableOf } from '@shared/season/title';
import { ask } from '../../app/ask';

type At = { id: number; revision: number };

/** The season on screen. */
export const useSeason = defineStore('season', () => {
  const stored = shallowRef<OpenSeason | null>(null);
  /** Set while the computer runs races. */
  const progress = ref<{ done: number; total: number } | null>(null);
  let queue: Promise<unknown> = Promise.resolve();

  const season = computed(() => stored.value?.season ?? emptySeason(''));
  const table = computed(() => tableOf(season.value));
  const next = computed(() => nextRace(season.value));

  async function open(id: number): Promise<void> {
    stored.value = await ask('season.open', { id });
  }

  /** Requests go one at a time, each naming the revision that the last one left. */
  function send<Answer>(request: (at: At) => Promise<Answer>): Promise<Answer> {
    const { id } = present(stored.value, 'season').item;
    const done = queue.then(async () => {
      try {
        return await request({ id, revision: stored.value?.item.revision ?? 0 });
      } catch (error) {
        if (error instanceof Refused && error.refusal.code === 'stale') await refresh();
        throw error;
      }
    });
    queue = done.catch(() => undefined);
    return done;
  }

  /** An answer that comes after the user has gone to another season is let go. */
  function keep(answer: OpenSeason): void {
    if (answer.item.id === stored.value?.item.id) stored.value = answer;
  }

  async function refresh(): Promise<void> {
    if (stored.value) keep(await ask('season.open', { id: stored.value.item.id }));
  }

  function change(what: SeasonChange): Promise<void> {
    return send(async (at) => keep(await ask('season.change', { ...at, change: what })));
  }

  /** Each race is stored as it ends, so stopping loses nothing. */
  async function runRaces(most: number): Promise<void> {
    if (progress.value) return;
    const total = Math.min(most, season.value.races.filter((race) => !isRun(race)).length);
    progress.value = { done: 0, total };
    const run = progress.value;
    try {
      for (; progress.value === run && run.done < total; run.done++)
        await send(async (at) => keep(await ask('season.runRace', at)));
    } finally {
      if (progress.value === run) progress.value = null;
    }
  }

  return {
    stored,
    season,
    table,
    next,
    progress,
    open,
    refresh,
    change,
    runRaces,
    stop: () => (progress.value = null),
    beginRace: (race: number, realDice: boolean) =>
      send((at) => ask('season.beginRace', { ...at, race, realDice })),
  };
});
