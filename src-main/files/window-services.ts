import type { Paper } from '@shared/api/setting-choices';
import type { Bounds } from '@shared/space/pose';

/** Turns a self-contained page into a PDF. */
export type PdfMaker = (page: string, paper: Paper) => Promise<Uint8Array>;

/** What only the window can do. */
export interface WindowServices {
  /** Null if the user cancels. */
  whereToSave(fileName: string, format: string): Promise<string | null>;
  /** If the work takes long enough to wonder about, the window shows `text` until it ends. */
  withProgressNotice<T>(text: string, work: Promise<T>): Promise<T>;
  print(page: string, paper: Paper): Promise<void>;
  changeScreen(wanted: { full?: boolean; awake?: boolean }): { full: boolean };
  /** A part of the window, as a PNG. */
  capture(part: Bounds): Promise<Uint8Array>;
}
