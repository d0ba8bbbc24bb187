import { basename, extname } from 'node:path';
import { FORMATS, productsOf, type ExportRequest, type Product, type SavedFile } from '@shared/api/files';
import { present, Refused } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import { racePart } from '@shared/season/season';
import { requireWritable, writeAtomically, type FileContents, type Page } from '../disk/writing';
import { fileNameFor } from '../files/file-name';
import type { Progress } from '../files/reports/gif';
import { resultsTable, standingsTable, type DateOf } from '../files/results/export';
import { armyTable } from '../files/rosters/army-sheet';
import { rosterTable } from '../files/rosters/export';
import { writeSandfile } from '../files/sandfile';
import { cleanSandfile } from '../files/sandfile-cleaning';
import { asCsv } from '../files/sheets/csv';
import type { SheetTable } from '../files/sheets/sheet';
import { catalogOf } from '../store/catalog';
import { fileOf, read, type Database } from '../store/database';
import { itemOf } from '../store/items';
import { loadSeason } from '../store/seasons';
import { pictureOf, storySummariesOf } from '../store/stories';
import type { Context, Handlers } from './context';
import { ARMIES, IMPORTED_ROSTERS } from './documents';
import { sandfileOf } from './exchange';
import { editedArticle, replayFor } from './reports';

// What draws pictures, holds fonts or writes workbooks is loaded only when it is wanted.

type Exporter = Pick<Context, 'db' | 'pdfMaker'> & Progress;

/** The replay that the window is saving. */
let filming: { share: number; stop: AbortController } | null = null;

function nameOf(db: Database, { of, product }: ExportRequest): string {
  const { kind, name } =
    'id' in of
      ? itemOf(db, of.id)
      : 'rules' in of
        ? { kind: 'house' as const, name: catalogOf(db).ruleSet(of.rules).name }
        : { kind: 'scenario' as const, name: catalogOf(db).scenario(of.scenario).name };
  if (productsOf(kind).includes(product) && ('id' in of || product !== 'whole')) return name;
  throw new Refused('no-such-file', `No ${product.replace('-', ' ')} file can be made of ${name}.`);
}

function idIn({ of }: ExportRequest): number {
  return present('id' in of ? of.id : null, 'item');
}

/** A workbook has both of a season's tables. The list reads back first, being the surer. */
function tablesOf(db: Database, request: ExportRequest): SheetTable[] {
  const { id, kind } = itemOf(db, idIn(request));
  if (kind === 'army') return [armyTable(catalogOf(db), ARMIES.load(db, id))];
  if (kind === 'roster') return [rosterTable(IMPORTED_ROSTERS.load(db, id))];
  const season = loadSeason(db, id);
  const stories = storySummariesOf(db, id);
  const dateOf: DateOf = (race) => stories[racePart(race.id)]?.date ?? null;
  const both = [resultsTable(season, dateOf), standingsTable(season, dateOf)];
  return request.product === 'standings' ? both.reverse() : both;
}

async function pageFor(db: Database, request: ExportRequest): Promise<Page> {
  if (request.product !== 'report')
    return { html: await (await import('./printing')).printedPage(db, request) };
  const { reportPage } = await import('../files/reports');
  return reportPage(
    editedArticle(db, idIn(request), request.appendix),
    (hash) => pictureOf(db, hash),
    request.paper,
  );
}

async function standingsAsPng(db: Database, id: number): Promise<Uint8Array> {
  const [{ standingsPicture }, { rasterised }] = await Promise.all([
    import('@shared/report/standings-picture'),
    import('../files/raster'),
  ]);
  const picture = standingsPicture(read(db, () => loadSeason(db, id)));
  const size = 2 * Math.max(picture.bounds.width, picture.bounds.height);
  return (await rasterised(picture, 'png', { size })).bytes;
}

async function contentsOf(
  { db, pdfMaker, signal, onProgress }: Exporter,
  request: ExportRequest,
  file: string,
): Promise<FileContents> {
  const format = extname(file).slice(1).toLowerCase();
  if (request.product === 'whole') {
    const { sandfile, leftOut } = await cleanSandfile(sandfileOf(db, idIn(request)));
    return { bytes: writeSandfile(sandfile), leftOut };
  }
  if (format === 'html' || format === 'pdf') {
    const { html, leftOut } = await pageFor(db, request);
    return {
      bytes:
        format === 'html' ? Buffer.from(html) : await present(pdfMaker, 'PDF maker')(html, request.paper),
      leftOut,
    };
  }
  if (format === 'png') return { bytes: await standingsAsPng(db, idIn(request)) };
  if (format === 'gif') {
    const { asGif } = await import('../files/reports/gif');
    return {
      bytes: await asGif(replayFor(db, idIn(request)), (hash) => pictureOf(db, hash), { signal, onProgress }),
    };
  }
  if (format === 'md' || format === 'bbcode') {
    const { reportAsText } = await import('../files/reports');
    const stem = basename(file, extname(file));
    return reportAsText(
      editedArticle(db, idIn(request), request.appendix),
      format,
      (hash) => pictureOf(db, hash),
      stem,
    );
  }
  const tables = read(db, () => tablesOf(db, request));
  if (format === 'csv') return { bytes: asCsv(present(tables[0], 'table')) };
  return { bytes: await (await import('../files/sheets/workbook')).asWorkbook(tables) };
}

/** The first of these products that comes in the file's format. */
export function productFor(file: string, products: readonly Product[]): Product {
  const format = extname(file).slice(1).toLowerCase();
  const product = products.find((it) => FORMATS[it].some((known) => known === format));
  if (product) return product;
  const known = [...new Set(products.flatMap((it) => FORMATS[it]))].map((it) => `.${it}`);
  throw new Refused('unknown-format', `${basename(file)} has to end in ${listed(known, 'or')}.`);
}

/** Makes the whole file, in the format of its extension, before anything is written. */
export async function saveAs(exporter: Exporter, request: ExportRequest, path: string): Promise<SavedFile> {
  nameOf(exporter.db, request);
  productFor(path, [request.product]);
  const file = requireWritable(path, fileOf(exporter.db));
  const { leftOut = 0, ...contents } = await contentsOf(exporter, request, path);
  writeAtomically(file, contents);
  return { file, leftOut };
}

/** Null if he stops it. */
async function saveReplay(context: Context, request: ExportRequest, path: string): Promise<SavedFile | null> {
  const job = (filming = { share: 0, stop: new AbortController() });
  const { signal } = job.stop;
  try {
    return await saveAs(
      { db: context.db, signal, onProgress: (share) => (job.share = share) },
      request,
      path,
    );
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  } finally {
    if (filming === job) filming = null;
  }
}

export const fileHandlers: Handlers<'file'> = {
  async 'file.save'(context, { format, ...request }) {
    const { product } = request;
    const what = product === 'whole' || product === 'report' ? '' : ` ${product.replace('-', ' ')}`;
    const fileName = `${fileNameFor(nameOf(context.db, request))}${what}.${format}`;
    productFor(fileName, [product]);
    const windowServices = present(context.windowServices, 'window');
    const path = await windowServices.whereToSave(fileName, format);
    if (path === null) return null;
    if (product === 'replay') return saveReplay(context, request, path);
    return windowServices.withProgressNotice(`Writing ${basename(path)}…`, saveAs(context, request, path));
  },

  'file.progress': () => filming?.share ?? null,

  'file.cancel'() {
    filming?.stop.abort();
    return null;
  },

  'file.standingsPicture': ({ db }, { id }) => standingsAsPng(db, id),

  'file.readers': async ({ db }, request) => (await import('./printing')).readersOf(db, request),

  async 'file.print'({ db, windowServices }, request) {
    nameOf(db, request);
    productFor('The page.pdf', [request.product]);
    const { html } = await pageFor(db, request);
    await present(windowServices, 'window').print(html, request.paper);
    return null;
  },

  'file.view': ({ windowServices }, part) => present(windowServices, 'window').capture(part),
};
