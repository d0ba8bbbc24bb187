import type { StoredPicture } from '../store/stories';

/** The chunks that hold only pixels and how to show them. */
const PLAIN_CHUNKS = new Set([
  'IHDR',
  'PLTE',
  'IDAT',
  'IEND',
  'tRNS',
  'gAMA',
  'cHRM',
  'sRGB',
  'sBIT',
  'bKGD',
  'pHYs',
]);

const JPEG = { jfif: 0xe0, colourProfile: 0xe2, endOfImage: 0xd9, lastOfImage: 0xdf };
/** The length of a JFIF header that has no thumbnail. */
const JFIF_LENGTH = 16;

function pngHasNoMetadata(bytes: Buffer): boolean {
  let at = 8;
  while (at + 12 <= bytes.length && PLAIN_CHUNKS.has(bytes.toString('latin1', at + 4, at + 8)))
    at += bytes.readUInt32BE(at) + 12;
  return at === bytes.length;
}

function jpegHasNoMetadata(bytes: Buffer): boolean {
  for (let at = 2; at >= 0 && at + 2 <= bytes.length; at = bytes.indexOf(0xff, at)) {
    const marker = bytes.readUInt8(at + 1);
    // Phones put a second picture, or a film, after the end of the first.
    if (marker === JPEG.endOfImage) return at + 2 === bytes.length;
    at += 2;
    // Within the pixels, these stand alone.
    if (marker === 0 || (marker >= 0xd0 && marker <= 0xd7)) continue;
    if (at + 2 > bytes.length) return false;
    const length = bytes.readUInt16BE(at);
    const isPlain =
      (marker >= 0xc0 && marker <= JPEG.lastOfImage) ||
      (marker === JPEG.jfif && length === JFIF_LENGTH) ||
      (marker === JPEG.colourProfile && bytes.toString('latin1', at + 2, at + 13) === 'ICC_PROFILE');
    if (!isPlain) return false;
    at += length;
  }
  return false;
}

/** Whether a picture is known to hold nothing besides itself, so that it can be shared without being drawn again. */
export function hasNoMetadata({ type, bytes }: StoredPicture): boolean {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return type === 'image/png' ? pngHasNoMetadata(buffer) : type === 'image/jpeg' && jpegHasNoMetadata(buffer);
}
