import type { ForeignRoster } from '@shared/rosters/foreign-roster';
import { sheetsIn, type SheetFile } from '../sheets';
import { readText } from '../text';
import { entriesOf, isZip } from '../zip';
import { readRosterFile, stemOf } from './roster';
import { rosterIn } from './sheet';

/** Whether it is BattleScribe's or New Recruit's, rather than a spreadsheet. */
export function isBuildersFile({ fileName, bytes }: SheetFile): boolean {
  if (isZip(bytes))
    return ![...entriesOf(fileName, bytes).keys()].some((name) => /^(xl\/|mimetype$)/.test(name));
  if (/\.(rosz?|json|xml)$/i.test(fileName)) return true;
  return (
    !/\.xls$/i.test(fileName) &&
    /^\s*(<\?xml|<(\w+:)?roster|\{)/.test(readText(fileName, bytes.subarray(0, 400)))
  );
}

export async function readRoster(file: SheetFile): Promise<{ name: string; roster: ForeignRoster }> {
  const { fileName, bytes } = file;
  if (isBuildersFile(file)) return readRosterFile(fileName, bytes);
  return { name: stemOf(fileName) || 'Roster', roster: rosterIn(fileName, await sheetsIn(file)) };
}
