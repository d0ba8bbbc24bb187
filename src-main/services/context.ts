import { randomBytes } from 'node:crypto';
import type { CheckedInputOf, OutputOf, RequestName } from '@shared/api';
import type { Subject } from '@shared/api/library';
import type { Match } from '@shared/core/match/record';
import type { Overruling } from '@shared/core/match/view';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import type { WindowServices, PdfMaker } from '../files/window-services';
import { write, type Database } from '../store/database';
import type { RunJob } from '../workers/jobs';

export interface Context {
  db: Database;
  catalog: Catalog;
  work: RunJob;
  /** Makes PDFs. */
  pdfMaker?: PdfMaker;
  /** The window's dialogs and printer. */
  windowServices?: WindowServices;
  backupControl?: BackupControl;
}

/** What only the holder of the open library can do, since it goes on in the background or closes the file. */
export interface BackupControl {
  takeBackup(): Promise<void>;
  copyTo(file: string): Promise<void>;
  restore(backupName: string): Promise<void>;
}

/** The handlers of the requests whose names begin with `Area`. */
export type Handlers<Area extends string = string> = {
  [Name in RequestName & `${Area}.${string}`]: (
    context: Context,
    input: CheckedInputOf<Name>,
  ) => OutputOf<Name> | Promise<OutputOf<Name>>;
};

type Handler<Input, Output> = (context: Context, input: Input) => Output;

/** Makes a handler one transaction. */
export function writing<Input, Output>(handle: Handler<Input, Output>): Handler<Input, Output> {
  return (context, input) => write(context.db, () => handle(context, input));
}

/** What an item needs as it is copied, in this library or from another. */
interface Copying {
  /** The season or campaign that a match is copied into. */
  parentId: number | null;
  /** Copies the original's match of this id into the item `parent`, and gives the copy's id. */
  copyMatch(matchId: number, parent: number): number;
}

/** What the library needs from each kind of item. All of it runs inside the caller's transaction. */
export interface ItemBehaviour<Content = unknown> {
  /** The item as plain JSON, without its stories and its matches. */
  load(db: Database, id: number): Content;
  /** Reads the same from a shared file. `check` is run once it is stored, and anything thrown refuses the file. */
  parse(catalog: Catalog, content: unknown): Content;
  /** Stores a copy as a new item. */
  insert(db: Database, name: string, content: Content, copying: Copying): number;
  /** Whatever does not add up, in words. */
  check(db: Database, id: number): string[];
  /** It is back from the bin, where it may have missed changes to other items. */
  restored?(db: Database, id: number): void;
  /** It has been unpacked from the item `original` of one of the library's own backups. */
  copiedFromBackup?(db: Database, id: number, backup: Database, original: number): void;
  /** Why one of its finished matches may no longer be changed, if that is so. */
  whyClosed?(db: Database, id: number, matchId: number): string | null;
  /** The umpire's later word on one of its matches, if the books no longer count it as it was played. */
  overruling?(db: Database, id: number, matchId: number): Overruling | null;
  /** One of its matches has ended, or has changed after it ended. */
  matchChanged?(db: Database, id: number, matchId: number, match: Match): void;
  /** Where the story of one of its matches is kept, if not with the match. */
  storyOfMatch?(db: Database, id: number, matchId: number): Subject | undefined;
}

const seedsGiven = new Map<string, number>();

/** A seed for dice that nobody chose. With SANDTABLE_SEED set they come in a fixed series, so that a run can be repeated. */
export function freshSeed(): string {
  const series = process.env.SANDTABLE_SEED;
  if (!series) return randomBytes(12).toString('hex');
  const count = (seedsGiven.get(series) ?? 0) + 1;
  seedsGiven.set(series, count);
  return `${series}/${count}`;
}
