import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { grid, paragraph, textOf } from '@shared/report/article';
import { editsSchema, Manuscript, NO_EDITS } from '@shared/report/edits';

const figure = (key) => ({ kind: 'figure', key, caption: key, draw: () => key });
const words = (texts) => Object.entries(texts).flatMap(([key, text]) => paragraph(key, text));
const manuscript = (texts, more = {}) =>
  new Manuscript({
    title: 'T',
    subtitle: 'S',
    blocks: words(texts),
    appendix: [...words({ log: 'Log.' }), figure('turn-1')],
    moments: [],
    ...more,
  });
const saying = (piece, text) => ({ ...piece, spans: [{ text }] });
const own = (text) => saying({ kind: 'paragraph', key: '', was: null }, text);
const read = (from, edits) =>
  from.articleWith(edits).blocks.map((block) => (block.spans ? textOf(block) : block.caption));
const outdated = (from, edits) =>
  from
    .piecesOf(edits)
    .filter((piece) => from.isOutdated(piece))
    .map(textOf);

const FIRST = manuscript({ a: 'A.', b: 'B.', c: 'C.', d: 'D.' });
const [a, b, c, d] = FIRST.piecesOf(NO_EDITS);

test('what he left alone follows the record, and what he rewrote is marked only if the record changes under it', () => {
  const edits = FIRST.editsFor([a, saying(b, 'My B.'), own('Mine.'), saying(d, 'My D.')], NO_EDITS);
  expect(outdated(FIRST, edits)).toEqual([]);
  const corrected = manuscript({ a: 'New A.', b: 'New B.', c: 'New C.', added: 'Added.', d: 'D.' });
  expect(read(corrected, edits)).toEqual(['New A.', 'My B.', 'Mine.', 'Added.', 'My D.']);
  expect(outdated(corrected, edits)).toEqual(['My B.']);
  expect(corrected.leftOut(edits)).toEqual([c.key]);
});

test('his words outlive the passage that they replaced', () => {
  const edits = FIRST.editsFor([a, saying(b, 'My B.'), c, d], NO_EDITS);
  const shorter = manuscript({ a: 'A.' });
  expect(read(shorter, edits)).toEqual(['A.', 'My B.']);
  expect(outdated(shorter, edits)).toEqual(['My B.']);
});

test('a paragraph that was only pushed down a line is still Sandtable’s', () => {
  const edits = FIRST.editsFor([saying(a, ''), own('A.'), b, c, d], NO_EDITS);
  expect([edits.changes, edits.dropped]).toEqual([[], []]);
});

test('changes to the appendix are kept while it is left out', () => {
  const whole = { ...NO_EDITS, appendix: true };
  const [log] = FIRST.piecesOf(whole).slice(-2);
  const without = { ...FIRST.editsFor([a, saying(log, 'My log.')], whole), appendix: false };
  const later = FIRST.editsFor([...FIRST.piecesOf(without), own('Mine.')], without);
  expect(read(FIRST, later)).toEqual(['A.', 'Mine.']);
  expect(read(FIRST, { ...later, appendix: true })).toEqual(['A.', 'Mine.', 'My log.']);
});

test('a moment that has been taken back is marked, and shows the last one before it', () => {
  const moments = [2, 5].map((at) => ({ at, caption: `Step ${at}`, draw: () => at }));
  const piece = { kind: 'figure', key: '', was: 'Step 5', caption: 'Look!', moment: { at: 5, close: true } };
  const [before, after] = [moments, moments.slice(0, 1)].map((some) => manuscript({}, { moments: some }));
  const edits = before.editsFor([piece], NO_EDITS);
  expect(
    [before, after].map((it) => [
      it.articleWith(edits).blocks[0].draw(),
      it.isOutdated(it.piecesOf(edits)[0]),
    ]),
  ).toEqual([
    [5, false],
    [2, true],
  ]);
});

test('the ticks and captions of format 1 still count', () => {
  const old = manuscript({}, { blocks: [figure('map'), figure('totals')] });
  const edits = old.editsFrom(null, {
    map: { shown: false, caption: null },
    'turn-1': { shown: true, caption: 'Ours' },
  });
  expect(read(old, edits)).toEqual(['totals', 'Log.', 'Ours']);
});

test('any arrangement comes back as he left it', async () => {
  const from = manuscript(
    {},
    { blocks: [...words({ a: 'A.', b: 'B.' }), figure('map'), ...grid('t', ['x'], [[1]])] },
  );
  const pieces = from.piecesOf(NO_EDITS);
  const piece = fc.oneof(
    fc.constantFrom(...pieces.slice(0, 2)),
    fc
      .tuple(fc.constantFrom(pieces[0], pieces[1], own('')), fc.constantFrom('A.', 'x', '*y*'))
      .map(([it, text]) => saying(it, text)),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 6 }),
      fc.shuffledSubarray(pieces.slice(2)),
      fc.nat(6),
      async (texts, atoms, at) => {
        const arranged = texts.toSpliced(at, 0, ...atoms);
        const edits = editsSchema.parse(from.editsFor(arranged, NO_EDITS));
        expect(read(from, edits)).toEqual(arranged.map((it) => (it.spans ? textOf(it) : it.caption)));
        expect(outdated(from, edits)).toEqual([]);
      },
    ),
    { seed: 24 },
  );
});
