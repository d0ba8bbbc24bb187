import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { InputOf } from '@shared/api';
import type { OpenMatch } from '@shared/api/matches';
import type { Revision } from '@shared/api/request';
import { framesOf } from '@shared/core/match/frames';
import { tablePlayIn, HUMAN } from '@shared/core/match/record';
import { computerSeats } from '@shared/core/match/seats';
import type { RealTable } from '@shared/core/rules/real-table';
import type { Game } from '@shared/core/rules/rules';
import { commonLevel, DEFAULT_LEVEL } from '@shared/players/levels';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useNotices } from '../../client/notices';
import { useSettings } from '../../client/settings';
import { useWriteQueue } from '../../client/write-queue';
import { afterFrame } from '../../ui/latest';
import { useLessons, type LessonPicker } from './lessons';
import type { PlaySurface } from './play-surface';
import { usePlayback } from './playback';

/** `start` plays out what has happened so far, `end` goes straight to it, and `replay` opens the replay. */
export type OpenAt = 'start' | 'end' | 'replay';

type Seating = InputOf<'match.seat'>['seats'];

/** The match on screen. Every change is stored by the main process first, and only then shown. */
export const useMatch = defineStore('match', () => {
  const settings = useSettings();
  const notices = useNotices();
  const match = shallowRef<OpenMatch | null>(null);
  const replaying = ref(false);
  /** The umpire has stopped the game, so the computer makes no choices. */
  const umpiring = ref(false);
  /** The pieces that the hint on show is about. */
  const hinted = shallowRef<readonly string[]>([]);
  const { write, waiting } = useWriteQueue({
    catchUp: catchUpWithLibrary,
    reload: async () => match.value && open(match.value.item.id, 'end'),
    afterWrite: () => replaying.value || void playback.run(),
  });
  /** Set from asking the computer to choose until a request succeeds, so that a failure is not retried for ever. */
  let stalled = false;

  const rules = computed(() => (match.value ? useCatalog().ruleSet(match.value.rules) : null));
  const hasHuman = computed(() =>
    Object.values(match.value?.seats ?? {}).some(({ player }) => player === HUMAN),
  );
  /** How a person is playing it with his own figures, if he is. A replay is watched on screen. */
  const table = computed(() => (match.value && !replaying.value ? tablePlayIn(match.value) : null));
  /** He has yet to bring his own table up to the last of the moves. */
  const copying = ref(false);
  const teaching = computed(
    () => hasHuman.value && !table.value && !replaying.value && !umpiring.value && !match.value?.outcome,
  );
  const mayUmpire = computed(() => !replaying.value && !match.value?.outcome);
  const playback = usePlayback({
    pace: () => (table.value ? 'instant' : settings.current.pace),
    replaying: () => replaying.value,
    holds: (state) => teaching.value && !asksHuman(state) && lessons.dueAt(state) !== null,
    // A person's own move is drawn before the computer starts to think, and takes the processor.
    caughtUp: () => (isAnswering() ? void afterFrame().then(() => live.value && caughtUp()) : caughtUp()),
  });
  const { frames, at, shown, running, attached } = playback;
  const lessons = useLessons(
    () => match.value?.item.id,
    () => (teaching.value && !running.value ? shown.value : null),
    (side) => match.value?.seats[side]?.player === HUMAN,
  );

  /** Whether the screen shows the match as it now stands. */
  const live = computed(
    () => attached.value && !replaying.value && !running.value && at.value === frames.value.length,
  );
  /** The human side that may choose at this moment. */
  const chooser = computed(() => (live.value && waiting.value === 0 ? (match.value?.chooser ?? null) : null));
  /** The frames that have been seen through. The log and the prompt go by these, so as not to give a result away. */
  const told = computed(() => (running.value ? Math.max(0, at.value - 1) : at.value));
  const sides = computed(() => rules.value?.sides(shown.value) ?? []);
  const prompt = computed(
    () =>
      rules.value?.prompt(
        frames.value[told.value]?.before ?? shown.value,
        live.value ? (match.value?.chooser ?? null) : null,
      ) ?? null,
  );

  /** Play stops at a person's choice anyway, and a lesson on it must not hold up the computer's part of it. */
  function asksHuman(state: unknown): boolean {
    const pending = rules.value?.pending(state);
    return (
      pending?.kind === 'choice' && pending.sides.some((side) => match.value?.seats[side]?.player === HUMAN)
    );
  }

  function rebuild(stored: OpenMatch, kept: number): void {
    const ruleSet = useCatalog().ruleSet(stored.rules);
    const past = frames.value.slice(0, kept);
    playback.start.value = stored.start;
    frames.value = [
      ...past,
      ...framesOf(ruleSet, past.at(-1)?.after ?? stored.start, stored.line.slice(kept)),
    ];
    match.value = stored;
  }

  async function open(id: number, opening: OpenAt): Promise<void> {
    const stored = await ask('match.open', { id });
    if (match.value?.item.id !== id) leave();
    rebuild(stored, 0);
    stalled = false;
    umpiring.value = false;
    replaying.value = opening === 'replay';
    playback.seek(opening === 'end' ? Infinity : 0);
  }

  /** The last view's teacher must not be shown the state of another rule set. */
  function detach(): void {
    lessons.setTeacher(null);
    playback.attach(null);
  }

  /** Requests queue, so whoever steps in would otherwise wait for a move that he does not want. */
  function interrupt(): void {
    if (waiting.value > 0 && match.value?.computerToChoose)
      ask('match.interrupt', { id: match.value.item.id }).catch(notices.report);
  }

  function leave(): void {
    interrupt();
    detach();
  }

  function close(): void {
    leave();
    match.value = null;
  }

  /** The surface is ready, so play can go on. */
  function attach(board: PlaySurface, teacher: LessonPicker | null): void {
    lessons.setTeacher(teacher);
    playback.attach(board);
    void playback.run();
  }

  /** A request for a match that has since been left is not sent, and its answer is not shown. */
  async function enqueue(
    request: (at: Revision) => Promise<OpenMatch>,
    rewrites: boolean = false,
  ): Promise<void> {
    const id = match.value?.item.id;
    let before: OpenMatch | null = null;
    const asking = async (): Promise<OpenMatch | null> => {
      before = match.value;
      return before && before.item.id === id ? request({ id, revision: before.item.revision }) : null;
    };
    await write(asking, (stored) => {
      if (!stored || match.value?.item.id !== id) return;
      const otherSecrets =
        rules.value?.secrecy !== undefined &&
        (stored.viewer !== before?.viewer || stored.unveiled !== before.unveiled);
      rebuild(stored, rewrites || otherSecrets ? 0 : frames.value.length);
      if (rewrites) playback.seek(Infinity);
      stalled = false;
    });
  }

  /** Shows a refusal as a notice, and says whether the request was done. */
  function send(request: (at: Revision) => Promise<OpenMatch>, rewrites: boolean = false): Promise<boolean> {
    return enqueue(request, rewrites).then(
      () => true,
      (error: unknown) => (notices.report(error), false),
    );
  }

  function isAnswering(): boolean {
    return hasHuman.value && !!match.value?.computerToChoose;
  }

  function caughtUp(): void {
    if (replaying.value || umpiring.value || waiting.value > 0 || stalled || !match.value?.computerToChoose)
      return;
    stalled = true;
    void send((now) => ask('match.proceed', now));
  }

  function act(action: Game['action'], placing?: Game['edit']): Promise<boolean> {
    lessons.learnt();
    return send((now) => ask('match.act', { ...now, action, placing }));
  }

  function seat(seats: Seating): Promise<boolean> {
    interrupt();
    return send((now) => ask('match.seat', { ...now, seats }));
  }

  /** Moves the people's sides to a real table, or with null back to the screen. */
  function setTable(wanted: RealTable | null = null): Promise<boolean> {
    const people = Object.entries(match.value?.seats ?? {}).filter(([, { player }]) => player === HUMAN);
    return seat(Object.fromEntries(people.map(([side]) => [side, { table: wanted }])));
  }

  function undo(): Promise<boolean> {
    interrupt();
    return send((now) => ask('match.undo', now), true);
  }

  /** Someone who is typing is ahead of the animation and of the computer's choices, and waits for neither. */
  function typeDice(faces: number[]): Promise<boolean> {
    lessons.learnt();
    return send(async (seen) => {
      if (at.value < frames.value.length) playback.seek(Infinity);
      let now = seen;
      if (match.value?.computerToChoose) {
        const stored = await ask('match.proceed', { ...now, toTheEnd: true });
        if (match.value?.item.id !== seen.id) return stored;
        rebuild(stored, 0);
        playback.seek(Infinity);
        now = stored.item;
      }
      return ask('match.typeDice', { ...now, faces });
    });
  }

  /** The computer takes over every side that a person has. */
  function handOver(): Promise<boolean> {
    const { seats = {}, parent } = match.value ?? {};
    const standIn = parent?.kind === 'season' ? commonLevel(Object.values(seats)) : DEFAULT_LEVEL;
    return seat(computerSeats(seats, standIn) as Seating);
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

  function stopLessons(): void {
    lessons.stop();
    void playback.run();
  }

  function setReplaying(on: boolean): void {
    [replaying.value, umpiring.value] = [on, false];
    playback.seek(on ? 0 : Infinity);
    void playback.run();
  }

  /** Opens the replay at one step, and plays that alone. */
  function replayStep(index: number): void {
    [replaying.value, umpiring.value] = [true, false];
    playback.seek(index);
    void playback.run(index + 1);
  }

  /** The umpire rules on the match as it stands, so any animation is skipped. */
  function setUmpiring(on: boolean): void {
    umpiring.value = on && mayUmpire.value;
    if (!umpiring.value) return void playback.run();
    interrupt();
    playback.seek(Infinity);
  }

  /** The command line can finish a match that is on screen. */
  async function catchUpWithLibrary(): Promise<void> {
    const id = match.value?.item.id;
    const stored = id === undefined ? null : await ask('match.open', { id });
    const onScreen = match.value?.item;
    if (!stored || onScreen?.id !== stored.item.id || onScreen.revision === stored.item.revision) return;
    rebuild(stored, 0);
    playback.seek(Infinity);
    if (!replaying.value) void playback.run();
  }

  watch(mayUmpire, (may) => (umpiring.value &&= may));

  return {
    match,
    rules,
    sides,
    frames,
    at,
    told,
    shown,
    running,
    replaying,
    umpiring,
    mayUmpire,
    hinted,
    waiting,
    live,
    hasHuman,
    table,
    copying,
    chooser,
    prompt,
    lesson: lessons.current,
    /** Play waits for the lesson on show to be read, and not for a choice. */
    isHeld: computed(() => lessons.current.value !== null && !asksHuman(shown.value)),
    open,
    close,
    attach,
    act,
    seat,
    setTable,
    handOver,
    /** Cuts the computer's thinking short. It does not queue, since it is meant for the request in hand. */
    hurry: () => match.value && ask('match.hurry', { id: match.value.item.id }),
    skip,
    learnt,
    stopLessons,
    setReplaying,
    replayStep,
    setUmpiring,
    run: playback.run,
    seek: playback.seek,
    undo,
    untype: () => send((now) => ask('match.untype', now), true),
    typeDice,
    finishFights: () => send((now) => ask('match.finishFights', now)),
    /** The umpire's change. A refusal is thrown, for the form that asked to show. */
    edit: (edit: Game['edit']) => enqueue((now) => ask('match.edit', { ...now, edit })),
  };
});
