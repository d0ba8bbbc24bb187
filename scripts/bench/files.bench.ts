// How the readers scale, and how soon they refuse what is past the limits. Each refusal runs in a process of its own,
// so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { resultsIn } from '@main/files/results';
import { readRoster } from '@main/files/rosters';
import { writeSandfile, readSandfile } from '@main/files/sandfile';
import { openBook } from '@main/files/sheets';
import { asCsv } from '@main/files/sheets/csv';
import type { SheetTable } from '@main/files/sheets/sheet';
import { asWorkbook } from '@main/files/sheets/workbook';
import type { ImportFile } from '@shared/api/imports';
import { Refused } from '@shared/core/refusal';

const TARGET = { seconds: 2, megabytes: 500, ratio: 15 };
const MB = 2 ** 20;

const series = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));
const results = async (file: ImportFile): Promise<unknown> => resultsIn(await openBook(file));
const sandfile = async ({ fileName, bytes }: ImportFile): Promise<unknown> => readSandfile(fileName, bytes);

function resultsTable(rows: number): SheetTable {
  const body = series(rows, (at) => [`Race ${Math.floor(at / 100)}`, `Team ${at % 100}`, (at % 100) + 1]);
  return { name: 'Results', rows: [['Race', 'Team', 'Place'], ...body] };
}

function alignedText(rows: number): Uint8Array {
  const lines = resultsTable(rows).rows.map((cells) => cells.map((it) => String(it).padEnd(12)).join(''));
  return strToU8(lines.join('\n'));
}

function rosterXml(selections: number): Uint8Array {
  const model = (at: number): string =>
    `<selection name="Model ${at}" type="model" number="1"><costs><cost name="pts" value="5"/></costs></selection>`;
  const unit = `<selection name="Unit" type="unit"><selections>${series(50, model).join('')}</selections></selection>`;
  return strToU8(`<roster><selections>${unit.repeat(selections / 50)}</selections></roster>`);
}

function sandfileOf(steps: number): Uint8Array {
  const content = series(steps, (at) => ({
    kind: 'step',
    events: [{ type: 'moved', to: { x: at, y: at % 48 } }],
  }));
  return writeSandfile({
    item: { kind: 'match', name: 'Long', content, stories: {}, figures: {}, matches: {} },
    pictures: [],
  });
}

type Reader = (file: ImportFile) => Promise<unknown>;
const SCALED: [
  title: string,
  small: number,
  read: Reader,
  make: (size: number) => Uint8Array | Promise<Uint8Array>,
][] = [
  ['CSV rows', 19_000, results, (rows) => asCsv(resultsTable(rows))],
  ['Aligned rows', 19_000, results, alignedText],
  ['Workbook rows', 19_000, results, (rows) => asWorkbook([resultsTable(rows)])],
  ['Roster selections', 10_000, readRoster, rosterXml],
  ['Shared file’s steps', 20_000, sandfile, sandfileOf],
];

/** Its directory claims a kilobyte. */
function lyingZip(name: string): Uint8Array {
  const zip = Buffer.from(zipSync({ [name]: new Uint8Array(400 * MB) }, { level: 1 }));
  zip.writeUInt32LE(1024, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

const sheetOf = (xml: string): Uint8Array =>
  zipSync({ 'xl/worksheets/sheet1.xml': strToU8(xml) }, { level: 1 });
const openDocumentOf = (rows: string): Uint8Array =>
  zipSync({ 'content.xml': strToU8(`<a><table:table>${rows}</table:table></a>`) }, { level: 1 });
const openRow = (cells: readonly unknown[], repeats: string = ''): string =>
  `<table:table-row${repeats}>${cells.map((it) => `<table:table-cell><text:p>${it}</text:p></table:table-cell>`).join('')}</table:table-row>`;
const entities = series(9, (at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`).join('');

const EXCESSIVE: Record<string, () => Uint8Array> = {
  'too-many-rows.csv': () => asCsv(resultsTable(200_001)),
  'all-commas.csv': () => strToU8(`${','.repeat(999)}\n`.repeat(49_000)),
  'all-line-ends.csv': () => strToU8(`a${'\r\n'.repeat(24 * MB)}`),
  'too-many-rows.xlsx': () =>
    sheetOf(
      series(200_001, (at) => `<row r="${at + 1}">${`<c r="C${at + 1}"><v>1</v></c>`.repeat(3)}</row>`).join(
        '',
      ),
    ),
  'far-corner.xlsx': () => sheetOf('<row r="199999"><c r="XFD199999"><v>1</v></c></row>'),
  'too-many-rows.ods': () => openDocumentOf(openRow(['Red', 1]).repeat(200_001)),
  'repeated-rows.ods': () => openDocumentOf(openRow(['Red'], ' table:number-rows-repeated="999999999"')),
  'too-many-rows.txt': () => alignedText(200_001),
  'too-many-cells.txt': () =>
    strToU8(`Unit  Models${'  a'.repeat(70)}\n${`Red  1${'  1'.repeat(70)}\n`.repeat(190_000)}`),
  'one-long-line.txt': () => strToU8('a '.repeat(24 * MB)),
  'long-list.txt': () => strToU8('10 Spearmen (120)\n'.repeat(190_000)),
  'many-units.txt': () => strToU8(`${'Spear '.repeat(300)}(120)\n`.repeat(19_000)),
  'false-size.xlsx': () => lyingZip('xl/worksheets/sheet1.xml'),
  'false-size.rosz': () => lyingZip('a.ros'),
  'false-size.sandfile': () => lyingZip('sandtable.json'),
  'unpacks-large.rosz': () => zipSync({ 'a.ros': new Uint8Array(60 * MB) }, { level: 1 }),
  'entities.ros': () => strToU8(`<!DOCTYPE roster [<!ENTITY e0 "ha">${entities}]><roster name="&e9;"/>`),
  'deep.ros': () => strToU8(`<roster>${'<selections><selection>'.repeat(1_000_000)}`),
  'many-elements.ros': () => strToU8(`<roster>${'<a/>'.repeat(12 * MB)}</roster>`),
  'deep.json': () => strToU8(`{"roster":${'['.repeat(48 * MB)}`),
  'many-objects.json': () => strToU8(`{"roster":[${'{},'.repeat(16 * MB)}{}]}`),
};

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function refuse(path: string): Promise<void> {
  const read = path.endsWith('.sandfile') ? sandfile : readRoster;
  let refused = false;
  const seconds = await secondsFor(() =>
    read({ fileName: basename(path), bytes: readFileSync(path) }).catch(
      (error) => (refused = error instanceof Refused),
    ),
  );
  console.log(JSON.stringify({ refused, seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
}

async function measure(): Promise<boolean> {
  let met = true;
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
  try {
    for (const [name, make] of Object.entries(EXCESSIVE)) {
      writeFileSync(join(folder, name), make());
      // Through a shell, since a child would otherwise start with this process's peak as its own.
      const command = process.platform === 'win32' ? [] : ['sh', '-c', '"$@"; true', 'sh'];
      const [program = '', ...args] = [
        ...command,
        process.execPath,
        import.meta.filename,
        join(folder, name),
      ];
      const { refused, seconds, megabytes } = JSON.parse(execFileSync(program, args, { encoding: 'utf8' }));
      console.log(
        `${name.padEnd(22)} ${refused ? 'refused' : 'NOT REFUSED'} in ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
      );
      met &&= refused && seconds < TARGET.seconds && megabytes < TARGET.megabytes;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  for (const [title, small, read, make] of SCALED) {
    const times: number[] = [];
    for (const size of [small, small * 10]) {
      const file = { fileName: 'bench', bytes: await make(size) };
      const runs: number[] = [];
      while (runs.length < 3) runs.push(await secondsFor(() => read(file)));
      times.push(Math.min(...runs));
    }
    const [short = 0, long = 0] = times;
    console.log(
      `${title.padEnd(22)} ${small}: ${short.toFixed(2)} s; ten times as many: ${long.toFixed(2)} s (×${(long / short).toFixed(1)})`,
    );
    met &&= long / short < TARGET.ratio;
  }
  return met;
}

const [, , path] = process.argv;
if (path) await refuse(path);
else {
  const met = await measure();
  console.log(
    `Targets, under ${TARGET.seconds} s, ${TARGET.megabytes} MB and ×${TARGET.ratio}: ${met ? 'met' : 'missed'}`,
  );
  if (!met) process.exitCode = 1;
}
