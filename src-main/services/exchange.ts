import type { SandfilePreview } from '@shared/api/files';
import type { ImportFile } from '@shared/api/imports';
import type { ItemKind } from '@shared/api/library';
import { present, Refused } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { NO_EDITS, picturesIn, REPORT_PART } from '@shared/report/edits';
import { reportOf } from '@shared/report/writing';
import { asDiskRefusal } from '../disk/errors';
import { armyHeader, armyIn } from '../files/rosters/army-sheet';
import {
  isSandfile,
  picturesShown,
  readSandfile,
  troopPicturesIn,
  type PackedItem,
  type Sandfile,
} from '../files/sandfile';
import { openBook } from '../files/sheets';
import { stemOf } from '../files/sheets/sheet';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { isTroopPicture, keepTroopPicture } from '../store/designs';
import { versionsUsedBy } from '../store/games';
import { freeName, itemOf, bracketedNames, matchesOf } from '../store/items';
import { chooseFigures, figureChoices, storedEdits, storeEdits } from '../store/reports';
import { pictureOf, putPicture, attachPicture, storiesOf, storyOf, writeStory } from '../store/stories';
import type { Handlers } from './context';
import { kindOfFile, viewOfFile } from './file-kinds';
import { storeCarriedGames } from './game-kind';
import { ITEM_KINDS, storyFor } from './item-kinds';
import { hasReport, sourceOf } from './reports';

function packed(db: Database, id: number): PackedItem {
  const { kind, name } = itemOf(db, id);
  const report = storedEdits(db, id);
  // A photograph that he has taken out of the report goes nowhere.
  const isWanted = (part: string, picture: string): boolean =>
    part !== REPORT_PART || picturesIn(report ?? NO_EDITS).includes(picture);
  const stories = Object.entries(storiesOf(db, id)).map(([part, { photographs, ...story }]) => [
    part,
    {
      ...story,
      photographs: photographs
        .filter(({ picture }) => isWanted(part, picture))
        .map(({ picture, caption }) => ({ picture, caption })),
    },
  ]);
  const content = ITEM_KINDS[kind].load(db, id);
  return {
    kind,
    name,
    content,
    stories: Object.fromEntries(stories),
    figures: figureChoices(db, id),
    ...(report && { report }),
  };
}

function packedWithMatches(db: Database, id: number, name: string): Sandfile['item'] {
  const matches = Object.fromEntries(matchesOf(db, id).map((match) => [match.id, packed(db, match.id)]));
  return { ...packed(db, id), name, matches };
}

export function sandfileOf(db: Database, id: number): Sandfile {
  return read(db, () => {
    const item = packedWithMatches(db, id, itemOf(db, id).name.slice(0, 120));
    // A match that leaves its season or campaign takes along what was written of it there.
    const story = storyFor(db, itemOf(db, id));
    if (story.item !== id) item.stories[''] = storyOf(db, story);
    const versions = [id, ...Object.keys(item.matches).map(Number)].flatMap((it) => versionsUsedBy(db, it));
    if (versions.length > 0) item.games = catalogOf(db).textsOf([...new Set(versions)]);
    const hashes = new Set([
      ...picturesShown(item),
      ...troopPicturesIn(item).filter((hash) => isTroopPicture(db, hash)),
    ]);
    return { item, pictures: [...hashes].map((hash) => present(pictureOf(db, hash), 'picture')) };
  });
}

function unpacked(
  db: Database,
  from: PackedItem & { matches?: Record<string, PackedItem> },
  origin: 'file' | 'library',
  parentId: number | null = null,
): number {
  if (!Object.hasOwn(ITEM_KINDS, from.kind))
    throw new Refused('newer-file', `it holds a "${from.kind}", which this Sandtable does not know`);
  const kind = from.kind as ItemKind;
  const name = kind === 'match' ? from.name : freeName(db, kind, bracketedNames(from.name));
  const content = origin === 'file' ? ITEM_KINDS[kind].parse(catalogOf(db), from.content) : from.content;
  const waiting = new Map(Object.entries(from.matches ?? {}));
  const id = ITEM_KINDS[kind].insert(db, name, content, {
    parentId,
    copyMatch(matchId, parent) {
      const match = waiting.get(String(matchId));
      if (match?.kind !== 'match') throw new Refused('damaged', 'one of its matches is missing');
      waiting.delete(String(matchId));
      return unpacked(db, match, origin, parent);
    },
  });
  for (const [part, story] of Object.entries(from.stories)) {
    const subject = { item: id, part };
    // A plan has already taken hold of its map's picture.
    const held = storyOf(db, subject).photographs.map(({ picture }) => picture);
    writeStory(db, subject, story);
    for (const { picture, caption } of story.photographs)
      if (!held.includes(picture)) attachPicture(db, subject, picture, caption);
  }
  chooseFigures(db, id, from.figures);
  if (from.report) storeEdits(db, id, from.report);
  return id;
}

export function duplicateItem(db: Database, id: number, name: string): number {
  return unpacked(db, packedWithMatches(db, id, name), 'library');
}

/** Stores it, and then puts it through `check` and writes its report, so that nothing comes in that cannot be shown. */
export function storeSandfile(db: Database, { item: from, pictures }: Sandfile): SandfilePreview {
  for (const picture of pictures) putPicture(db, picture);
  for (const hash of troopPicturesIn(from)) keepTroopPicture(db, hash);
  storeCarriedGames(db, from.games ?? {});
  const item = itemOf(db, unpacked(db, from, 'file'));
  const matches = matchesOf(db, item.id);
  if (matches.length < Object.keys(from.matches).length) throw new Refused('damaged', 'it has a stray match');
  for (const { id, kind, name } of [item, ...matches]) {
    const [problem] = ITEM_KINDS[kind].check(db, id);
    if (problem) throw new Refused('damaged', `${name}: ${problem}`);
  }
  if (db.prepare('PRAGMA foreign_key_check').get())
    throw new Refused('damaged', 'it refers to parts that it lacks');
  if (hasReport(item)) reportOf(catalogOf(db), sourceOf(db, item.id));
  const isOtherVersion = item.kind === 'game' && !Object.hasOwn(from.games ?? {}, item.rules ?? '');
  const wasCalled = item.name === from.name && !isOtherVersion ? null : from.name;
  return { item, wasCalled, matches: matches.length, pictures: pictures.length };
}

async function sandfileIn(catalog: Catalog, file: ImportFile): Promise<Sandfile> {
  const { fileName, bytes } = file;
  if (isSandfile(fileName, bytes)) return readSandfile(fileName, bytes);
  const header = !/\.sandfile$/i.test(fileName) && armyHeader(await openBook(file));
  if (!header)
    throw new Refused('not-a-parcel', `${fileName} is not a file that Sandtable made to be shared.`);
  const bare = { stories: {}, figures: {}, matches: {} };
  const content = armyIn(catalog, fileName, header);
  return { item: { kind: 'army', name: stemOf(fileName) || 'Army', content, ...bare }, pictures: [] };
}

/** Thrown to take back a transaction that was only a trial. */
class DryRunFinished extends Error {
  constructor(readonly preview: SandfilePreview) {
    super('Only a trial');
  }
}

async function importSandfile(db: Database, file: ImportFile, keep: boolean): Promise<SandfilePreview> {
  const sandfile = await sandfileIn(catalogOf(db), file);
  try {
    return write(db, () => {
      const preview = storeSandfile(db, sandfile);
      if (keep) return preview;
      throw new DryRunFinished(preview);
    });
  } catch (error) {
    if (error instanceof DryRunFinished) return error.preview;
    // The disk's troubles are not the file's.
    if (asDiskRefusal(error, db.name) !== error) throw error;
    const { code, message } =
      error instanceof Refused
        ? error.refusal
        : { code: 'damaged', message: 'its contents do not hang together' };
    throw new Refused(code, `${file.fileName} cannot be opened: ${message.replace(/\.$/, '')}.`);
  }
}

export const exchangeHandlers: Handlers<'exchange'> = {
  'exchange.identify': (_context, file) => kindOfFile(file),
  'exchange.view': (_context, file) => viewOfFile(file, file.kind),
  'exchange.preview': ({ db }, file) => importSandfile(db, file, false),
  'exchange.import': ({ db }, file) => importSandfile(db, file, true),
};
