import { createPinia, setActivePinia } from 'pinia';
import { expect, onTestFinished, test } from 'vitest';
import { effectScope, nextTick } from 'vue';
import { useNotices } from '@renderer/client/notices';
import { libraryChanged } from '@renderer/client/stored';
import { useWriteQueue } from '@renderer/client/write-queue';
import { Refused } from '@shared/core/refusal';

function queueWithLog(hooks = {}) {
  setActivePinia(createPinia());
  const log = [];
  const note = (word) => async () => void log.push(word);
  const scope = effectScope();
  onTestFinished(() => scope.stop());
  const queue = scope.run(() =>
    useWriteQueue({ catchUp: note('catch up'), reload: note('reload'), ...hooks }),
  );
  return { ...queue, log, note };
}

const refuse = (code) => () => Promise.reject(new Refused(code, `Refused as ${code}.`));

test('a write waits for the one before it, and each has its own answer', async () => {
  const { write, waiting, log, note } = queueWithLog();
  const slow = Promise.withResolvers();
  const answers = Promise.all([write(() => slow.promise), write(() => note('second')().then(() => 2))]);
  await nextTick();
  expect([log, waiting.value]).toEqual([[], 2]);
  slow.resolve(1);
  expect(await answers).toEqual([1, 2]);
  expect([log, waiting.value]).toEqual([['second'], 0]);
});

test('a refusal goes to its own caller, and the next write is still sent', async () => {
  const { write, log, note } = queueWithLog({ afterWrite: () => log.push('after') });
  const refused = write(refuse('illegal'));
  const next = write(note('next'));
  await expect(refused).rejects.toThrow('Refused as illegal.');
  await next;
  expect(log.slice(0, 2)).toEqual(['after', 'next']);
});

test('a stale write reloads the item before the next write', async () => {
  const { write, finished, log, note } = queueWithLog();
  const stale = write(refuse('stale'));
  void write(note('next'));
  await expect(stale).rejects.toThrow('Refused as stale.');
  await finished();
  expect(log).toEqual(['reload', 'next']);
});

test('a change from outside is caught up with after the write in hand, and is no write', async () => {
  const { write, waiting, finished, log, note } = queueWithLog();
  const slow = Promise.withResolvers();
  void write(() => slow.promise.then(note('write')));
  libraryChanged();
  await nextTick();
  expect([log, waiting.value]).toEqual([[], 1]);
  slow.resolve();
  await finished();
  expect(log).toEqual(['write', 'catch up']);
});

test('a failure to catch up is shown, and stops no later write', async () => {
  const { write } = queueWithLog({ catchUp: refuse('not-found') });
  libraryChanged();
  await nextTick();
  expect(await write(async () => 'stored')).toBe('stored');
  expect(useNotices().notices.map(({ text }) => text)).toEqual(['Refused as not-found.']);
});
