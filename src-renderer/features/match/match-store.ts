import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { InputOf } from '@shared/api';
import type { OpenMatch } from '@shared/api/matches';
import { HUMAN } from '@shared/core/match/record';
import { Refused } from '@shared/core/refusal';
import type { Game } from '@shared/core/rule-set';
import { DEFAULT_LEVEL } from '@shared/opponents/levels';
import { ruleSetOf } from '@shared/rules/registry';
import { ask } from '../../app/ask';
import { useNotices } from '../../app/notices';
import { useSettings } from '../../app/settings';
import type { Revision } from '../library/open-item';
import { useLessons, type Teacher } from './lessons';
import { usePlayback } from './playback';
import { framesOf, type Board } from './timeline';

/** `start` plays out what has happened so far, `end` goes straight to it, and `replay` opens the replay. */
export type Opening = 'start' | 'end' | 'replay';

/** The match on screen. Every change is stored by the main process first, and only then shown. */
export const useMatch = defineStore('match', () => {
  const settings = useSettings();
  const notices = useNotices();
  const match = shallowRef<OpenMatch | null>(null);
  const replaying = ref(false);
  const waiting = ref(0);
  let queue: Promise<unknown> = Promise.resolve();

  const rules = computed(() => (match.value ? ruleSetOf(match.value.rules) : null));
  const hasHuman = computed(() =>
    Object.values(match.value?.seats ?? {}).some(({ player }) => player === HUMAN),
  );
  const teaching = computed(() => hasHuman.value && !replaying.value && !match.value?.outcome);
  const playback = usePlayback({
    pace: () => settings.current.pace,
    replaying: () => replaying.value,
    holds: (state) => teaching.value && lessons.dueAt(state) !== null,
    caughtUp,
  });
  const { frames, at, shown, running, attached } = playback;
  const lessons = useLessons(() => (teaching.value && !running.value ? shown.value : null));

  /** Whether the screen shows the match as it now stands. */
  const live = computed(
    () => attached.value && !replaying.value && !running.value && at.value === frames.value.length,
  );
  /** The human side that may choose at this moment. */
  const chooser = computed(() => (live.value && waiting.value === 0 ? (match.value?.chooser ?? null) : null));
  const sides = computed(() => rules.value?.sides(shown.value) ?? []);
  const prompt = computed(
    () => rules.value?.prompt(shown.value, live.value ? (match.value?.chooser ?? null) : null) ?? null,
  );

  function rebuild(stored: OpenMatch, kept: number): void {
    const ruleSet = ruleSetOf(stored.rules);
    const past = frames.value.slice(0, kept);
    playback.start.value = stored.start;
    frames.value = [
      ...past,
      ...framesOf(ruleSet, past.at(-1)?.after ?? stored.start, stored.line.slice(kept)),
    ];
    match.value = stored;
  }

  async function open(id: number, opening: Opening): Promise<void> {
    const stored = await ask('match.open', { id });
    if (match.value?.item.id !== id) playback.attach(null);
    rebuild(stored, 0);
    replaying.value = opening === 'replay';
    playback.seek(opening === 'end' ? Infinity : 0);
  }

  function close(): void {
    playback.attach(null);
    match.value = null;
  }

  /** The surface is ready, so play can go on. */
  function attach(board: Board, teacher: Teacher | null): void {
    lessons.setTeacher(teacher);
    playback.attach(board);
    void playback.run();
  }

  /** Requests go one at a time, each naming the revision that the last one left. Says whether it was done. */
  function send(request: (at: Revision) => Promise<OpenMatch>, rewrites: boolean = false): Promise<boolean> {
    const id = match.value?.item.id;
    waiting.value++;
    const done = queue.then(async () => {
      const before = match.value;
      try {
        if (!before || before.item.id !== id) return false;
        const stored = await request({ id, revision: before.item.revision });
        if (match.value?.item.id !== id) return true;
        const otherSecrets = rules.value?.secrecy !== undefined && stored.viewer !== before.viewer;
        rebuild(stored, rewrites || otherSecrets ? 0 : frames.value.length);
        if (rewrites) playback.seek(Infinity);
        return true;
      } catch (error) {
        notices.report(error);
        if (error instanceof Refused && error.refusal.code === 'stale' && id !== undefined)
          await open(id, 'end');
        return false;
      } finally {
        waiting.value--;
      }
    });
    queue = done.then((sent) => sent && !replaying.value && void playback.run()).catch(notices.report);
    return done;
  }

  function caughtUp(): void {
    if (replaying.value || waiting.value > 0 || !match.value?.computerToChoose) return;
    void send((now) => ask('match.proceed', now));
  }

  function act(action: Game['action']): Promise<boolean> {
    lessons.learnt();
    return send((now) => ask('match.act', { ...now, action }));
  }

  function seat(seats: InputOf<'match.seat'>['seats']): Promise<boolean> {
    return send((now) => ask('match.seat', { ...now, seats }));
  }

  /** The computer takes over every side that a person has. */
  function handOver(): Promise<boolean> {
    const seats = Object.entries(match.value?.seats ?? {}).map(([side, { player }]) => [
      side,
      { realDice: false, ...(player === HUMAN && { player: DEFAULT_LEVEL }) },
    ]);
    return seat(Object.fromEntries(seats));
  }

  /** Past the animation; and with nobody playing, on to the end of the match. */
  async function skip(): Promise<void> {
    if (!hasHuman.value && match.value?.computerToChoose)
      await send((now) => ask('match.proceed', { ...now, toTheEnd: true }));
    playback.seek(Infinity);
    caughtUp();
  }

  function learnt(): void {
    lessons.learnt();
    void playback.run();
  }

  function setReplaying(on: boolean): void {
    replaying.value = on;
    playback.seek(on ? 0 : Infinity);
    void playback.run();
  }

  return {
    match,
    rules,
    sides,
    frames,
    at,
    shown,
    running,
    replaying,
    waiting,
    live,
    hasHuman,
    chooser,
    prompt,
    lesson: lessons.current,
    open,
    close,
    attach,
    act,
    seat,
    handOver,
    skip,
    learnt,
    setReplaying,
    run: playback.run,
    seek: playback.seek,
    undo: () => send((now) => ask('match.undo', now), true),
    untype: () => send((now) => ask('match.untype', now), true),
    typeDice: (faces: number[]) => send((now) => ask('match.typeDice', { ...now, faces })),
    /** The umpire's change. A refusal is thrown, for the form that asked to show. */
    async edit(edit: Game['edit']): Promise<void> {
      await queue;
      if (!match.value) return;
      const stored = await ask('match.edit', { ...match.value.item, edit });
      await send(async () => stored);
    },
  };
});
