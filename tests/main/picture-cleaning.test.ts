import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { hasNoMetadata } from '@main/files/picture-metadata';
import { readSandfile } from '@main/files/sandfile';
import { exported, mangled } from '../support/files';
import { commandLine, library, releasedLibrary, scratchFolder } from '../support/library';

const SECRET = '51.5074N 0.1278W';

/** Red on the left and blue on the right. */
function drawn(format) {
  const canvas = createCanvas(32, 16);
  const context = canvas.getContext('2d');
  for (const [at, colour] of ['#f00', '#00f'].entries()) {
    context.fillStyle = colour;
    context.fillRect(at * 16, 0, 16, 16);
  }
  return canvas.encodeSync(format);
}

function bigEndian(number, bytes) {
  return Buffer.from(number.toString(16).padStart(bytes * 2, '0'), 'hex');
}

function jpegWith(marker, ...parts) {
  const [jpeg, body] = [drawn('jpeg'), Buffer.concat(parts.map((part) => Buffer.from(part)))];
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, marker]),
    bigEndian(body.length + 2, 2),
    body,
    jpeg.subarray(2),
  ]);
}

function pngWith(type) {
  const [png, chunk] = [drawn('png'), Buffer.from(type + SECRET)];
  return Buffer.concat([
    png.subarray(0, -12),
    bigEndian(SECRET.length, 4),
    chunk,
    bigEndian(crc32(chunk), 4),
    png.subarray(-12),
  ]);
}

/** EXIF whose one entry says that the camera was held on its side. */
const ON_ITS_SIDE = Buffer.from('4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

const TELLTALES = {
  'a JPEG’s EXIF': jpegWith(0xe1, ON_ITS_SIDE, SECRET),
  'a JPEG’s comment': jpegWith(0xfe, SECRET),
  'what follows a JPEG': Buffer.concat([drawn('jpeg'), Buffer.from(SECRET)]),
  'a PNG’s EXIF': pngWith('eXIf'),
  'a PNG’s text': pngWith('tEXt'),
  'what follows a WebP': Buffer.concat([drawn('webp'), Buffer.from(SECRET)]),
  'an AVIF’s spare box': Buffer.concat([
    drawn('avif'),
    bigEndian(SECRET.length + 8, 4),
    Buffer.from(`free${SECRET}`),
  ]),
};
const UNREADABLE = Buffer.concat([Buffer.from('ffd8ffe10012', 'hex'), Buffer.from(SECRET)]);

async function seasonShowing(...pictures) {
  const home = library();
  const { item } = await home.ask('season.create', { name: 'Spring' });
  for (const bytes of pictures)
    await home.ask('story.addPhotograph', { item: item.id, part: '', fileName: 'a', bytes });
  return { ...home, item };
}

async function sharedPictures(...pictures) {
  const home = await seasonShowing(...pictures);
  const { fileName, bytes } = await exported(home, home.item, 'whole', 'a.sandfile');
  return readSandfile(fileName, bytes).pictures.map((picture) => Buffer.from(picture.bytes));
}

test.each(Object.entries(TELLTALES))('%s stays out of a shared file', async (_name, picture) => {
  const shared = await sharedPictures(picture);
  expect(shared.map((bytes) => bytes.includes(SECRET))).toEqual([false]);
  expect(await sharedPictures(...shared)).toEqual(shared);
});

test('a photograph taken on its side is shared upright and at its full size', async () => {
  const [bytes] = await sharedPictures(jpegWith(0xe1, ON_ITS_SIDE));
  const image = await loadImage(bytes);
  const context = createCanvas(16, 32).getContext('2d');
  context.drawImage(image, 0, 0);
  const isRed = (y) => context.getImageData(8, y, 1, 1).data[0] > 200;
  expect([image.width, image.height, isRed(4), isRed(28)]).toEqual([16, 32, true, false]);
});

test.each(['sandfile', 'html', 'md'])(
  'a picture that cannot be cleaned is left out of a .%s, and that is said',
  async (format) => {
    const { file } = await seasonShowing(UNREADABLE, TELLTALES['a JPEG’s EXIF']);
    const folder = scratchFolder();
    const run = await commandLine(file)('season', 'export', 'Spring', '--out', join(folder, `a.${format}`));
    expect(run).toMatchObject({ code: 0, err: expect.stringContaining('1 picture was left out') });
    const written = readdirSync(folder, { recursive: true })
      .map((name) => join(folder, String(name)))
      .flatMap((path) => (statSync(path).isFile() ? [readFileSync(path)] : []));
    const embedded = [...written.join().matchAll(/data:image\/\w+;base64,([^"]+)/g)].map(([, data]) =>
      Buffer.from(data, 'base64'),
    );
    const all = Buffer.concat([...written, ...embedded]);
    expect([all.includes('JFIF'), all.includes(SECRET)]).toEqual([true, false]);
  },
);

test.each([
  { bytes: pngWith('eXIf'), pictures: 1 },
  { bytes: UNREADABLE, pictures: 0 },
])('a shared map still opens, with $pictures picture under it', async ({ bytes, pictures }) => {
  const home = releasedLibrary();
  const [plan] = await home.ask('library.ofKinds', { kinds: ['plan'] });
  const { content } = await home.ask('plan.open', plan);
  const { item } = await home.ask('plan.create', {
    name: 'Pictured',
    content: { ...content, picture: null },
  });
  const story = await home.ask('story.addPhotograph', { item: item.id, part: 'map', fileName: 'a', bytes });
  await home.ask('plan.save', { ...item, content: { ...content, picture: story.photographs[0].picture } });
  const { ask } = library();
  const opened = await ask('exchange.import', await exported(home, item, 'whole', 'a.sandfile'));
  const { photographs } = await ask('story.get', { item: opened.item.id, part: 'map' });
  expect(photographs).toHaveLength(pictures);
  expect((await ask('plan.open', opened.item)).content.picture).toBe(photographs[0]?.picture ?? null);
});

test.each([
  { type: 'image/jpeg', picture: TELLTALES['a JPEG’s comment'] },
  { type: 'image/png', picture: TELLTALES['a PNG’s EXIF'] },
])('a mangled $type never makes the look for notes throw', async ({ type, picture }) => {
  await fc.assert(
    fc.property(mangled(picture), (bytes) => void expect(() => hasNoMetadata({ type, bytes })).not.toThrow()),
    { seed: 16, numRuns: 300 },
  );
});
