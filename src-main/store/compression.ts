import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** Higher levels save a tenth more, and take five to twenty times as long. */
const QUALITY = 6;

export function compressed(text: string): Buffer {
  return brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY } });
}

export function decompressed(bytes: Uint8Array): string {
  return brotliDecompressSync(bytes).toString();
}
