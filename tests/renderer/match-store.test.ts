import { expect, test, vi } from 'vitest';
import { loadMatch } from '@main/store/matches';
import { useNotices } from '@renderer/client/notices';
import { libraryChanged } from '@renderer/client/stored';
import { useMatch } from '@renderer/table/match/match-store';
import { seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { windowOnLibrary } from '../support/window';

const RACE = BUILT_IN_GAMES.racingGame().scenarios[0].id;
const until = (isSo) => vi.waitUntil(isSo, { timeout: 100_000, interval: 5 });
const noticed = () => useNotices().notices.map(({ tone }) => tone);

/** A race on a board that keeps what it is handed. A person has the first team. */
async function raceOnScreen({ play = async () => {} } = {}) {
  const { ask, db, sent } = windowOnLibrary();
  const { item } = await ask('match.create', { scenario: RACE, seed: 'store' });
  const store = useMatch();
  const played = [];
  await store.open(item.id, 'start');
  store.attach({ show() {}, play: (frame) => (played.push(frame), play()) }, null);
  return {
    ask,
    sent,
    store,
    played,
    record: () => loadMatch(db, item.id).record,
    stored: () => ask('match.open', { id: item.id }),
    /** A legal choice, once the person is asked for one. */
    async choice() {
      await until(() => store.chooser !== null);
      return store.rules.drilled(store.shown, store.chooser, seededDice('choice'));
    },
  };
}

test('a choice is stored, each step is played once, and the computer goes on until the person is asked', async () => {
  const { store, played, stored, record, choice } = await raceOnScreen();
  const action = await choice();
  const steps = store.frames.length;
  expect(await store.act(action)).toBe(true);
  await choice();
  const { line, item, chooser } = await stored();
  expect(record().steps[steps]).toMatchObject({ kind: 'choice', human: true, action });
  expect([store.match.item.revision, store.chooser]).toEqual([item.revision, chooser]);
  expect(played).toEqual(store.frames);
  expect(played).toHaveLength(line.length);
});

test('nobody may choose while a step is being played, and a skip goes past it', async () => {
  const { store, played } = await raceOnScreen({ play: () => new Promise(() => {}) });
  await until(() => played.length === 1);
  expect([store.running, store.chooser, store.told]).toEqual([true, null, 0]);
  await store.skip();
  expect([store.running, store.at]).toEqual([false, store.frames.length]);
});

test('an illegal choice is shown as a notice, and changes nothing', async () => {
  const { store, stored, choice } = await raceOnScreen();
  const action = await choice();
  const before = await stored();
  expect(await store.act({ ...action, side: 'nobody' })).toBe(false);
  expect(noticed()).toEqual(['refusal']);
  expect(await stored()).toEqual(before);
  expect(await store.act(action)).toBe(true);
});

test('requests that are made together each name the revision that the last one left', async () => {
  const { store, stored, choice } = await raceOnScreen();
  await choice();
  const [, second, third] = store.sides.map(({ id }) => id);
  const answers = [second, third].map((side) => store.seat({ [side]: { player: 'recruit' } }));
  expect([store.waiting, store.chooser]).toEqual([2, null]);
  expect(await Promise.all(answers)).toEqual([true, true]);
  expect((await stored()).seats).toMatchObject({
    [second]: { player: 'recruit' },
    [third]: { player: 'recruit' },
  });
});

test('an undo goes back to the choice', async () => {
  const { store, choice } = await raceOnScreen();
  const action = await choice();
  const asked = store.shown;
  await store.act(action);
  await choice();
  expect(store.shown).not.toEqual(asked);
  expect(await store.undo()).toBe(true);
  expect(store.shown).toEqual(asked);
});

test('a choice on a match that was changed elsewhere is refused, and the screen catches up', async () => {
  const { ask, store, choice } = await raceOnScreen();
  const action = await choice();
  const seats = { [store.sides[1].id]: { player: 'recruit' } };
  const changed = await ask('match.seat', { ...store.match.item, seats });
  expect(await store.act(action)).toBe(false);
  expect(noticed()).toEqual(['refusal']);
  expect(store.match.item.revision).toBe(changed.item.revision);
  expect(await store.act(action)).toBe(true);
});

test('a match that the command line finishes is shown as finished', async () => {
  const { ask, store, choice } = await raceOnScreen();
  await choice();
  const { item } = await ask('match.seat', {
    ...store.match.item,
    seats: { [store.chooser]: { player: 'drilled' } },
  });
  const { outcome } = await ask('match.proceed', { ...item, toTheEnd: true });
  libraryChanged();
  await until(() => store.match.outcome && store.live);
  expect(store.match.outcome).toEqual(outcome);
});

test('the computer makes no choice while the umpire has stopped the game', async () => {
  const { store, sent, choice } = await raceOnScreen();
  await choice();
  store.setUmpiring(true);
  sent.length = 0;
  await store.handOver();
  await store.run();
  expect([sent, store.waiting, store.match.computerToChoose]).toEqual([['match.seat'], 0, true]);
  store.setUmpiring(false);
  await until(() => store.match.outcome);
  expect(sent).toContain('match.proceed');
});

test('a request that still waits when the match is closed is not sent', async () => {
  const { store, stored, choice } = await raceOnScreen();
  const action = await choice();
  const before = await stored();
  const answer = store.act(action);
  store.close();
  await answer;
  expect([store.match, await stored()]).toEqual([null, before]);
});
