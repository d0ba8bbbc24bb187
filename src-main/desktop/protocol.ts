import { readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { protocol } from 'electron';
import type { StoredPicture } from '../store/stories';

const SCHEME = 'sandtable';
export const ORIGIN = `${SCHEME}://app`;

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
};

/** Has to be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function page(type: string, bytes: Uint8Array): Response {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(new Uint8Array(bytes), { headers });
}

/** At once, since at start-up each turn of the event loop waits behind the loading of other code. */
function contentsOf(file: string): Buffer | null {
  try {
    return readFileSync(file);
  } catch {
    return null;
  }
}

/** Serves the window's own files from `folder` and the library's pictures, and nothing else. */
export function servePages(
  folder: string,
  pictureOf: (hash: string) => Promise<StoredPicture | undefined>,
): void {
  protocol.handle(SCHEME, async ({ url }) => {
    if (!url.startsWith(`${ORIGIN}/`)) return new Response(null, { status: 404 });
    const { pathname } = new URL(url);
    const picture = pathname.startsWith('/pictures/')
      ? await pictureOf(pathname.slice('/pictures/'.length))
      : undefined;
    if (picture) return page(picture.type, picture.bytes);
    const file = join(folder, pathname);
    const type = TYPES[extname(file)];
    const bytes = type && file.startsWith(folder + sep) ? contentsOf(file) : null;
    return type && bytes ? page(type, bytes) : new Response(null, { status: 404 });
  });
}
