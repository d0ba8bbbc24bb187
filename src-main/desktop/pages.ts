import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { protocol } from 'electron';
import type { Database } from '../store/database';
import { pictureOf } from '../store/stories';

const SCHEME = 'sandtable';
export const ORIGIN = `${SCHEME}://app`;

const POLICY =
  "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** Has to be called before the app is ready. */
export function claimScheme(): void {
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

/** Serves the window's own files from `folder` and the library's pictures, and nothing else. */
export function servePages(folder: string, db: Database): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const picture = pathname.startsWith('/pictures/')
      ? pictureOf(db, pathname.slice('/pictures/'.length))
      : undefined;
    if (picture) return page(picture.type, picture.bytes);
    const file = join(folder, pathname);
    const type = TYPES[extname(file)];
    const bytes = type && file.startsWith(folder + sep) ? await readFile(file).catch(() => null) : null;
    return type && bytes ? page(type, bytes) : new Response(null, { status: 404 });
  });
}
