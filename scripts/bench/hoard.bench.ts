// The real app on a library ten times a keen user's. SANDTABLE_HOARD names a file in which to keep that between runs,
// and SANDTABLE_PARTS picks from start, screens, actions and memory.
import { copyFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron } from '@playwright/test';
import { inScratchFolder } from '@main/disk/writing';
import { timeActions } from './hoard/actions';
import { APP, askThrough, flagsFor } from './hoard/driving';
import { ensureHoard } from './hoard/hoard';
import { weighMatches } from './hoard/memory';
import { timeScreens } from './hoard/screens';
import { timeStart } from './hoard/start';

const wants = (part: string): boolean => process.env.SANDTABLE_PARTS?.includes(part) ?? true;

await inScratchFolder(async (scratch) => {
  const library = resolve(process.env.SANDTABLE_HOARD || join(scratch, 'hoard.sandtable'));
  await ensureHoard(library);
  console.log(
    `100 seasons, 50 campaigns and 5,000 matches: ${(statSync(library).size / 2 ** 20).toFixed(0)} MB\n`,
  );
  if (wants('start')) timeStart(library, scratch);

  // Playing adds matches, and the kept library must stay as it was made.
  const copy = join(scratch, 'played.sandtable');
  copyFileSync(library, copy);
  const env = { ...process.env, SANDTABLE_DB: copy };
  const app = await _electron.launch({ args: [APP, ...flagsFor(join(scratch, 'profile'))], env });
  try {
    const page = await app.firstWindow();
    await page.locator('.recent .card').first().waitFor();
    // As long as a person takes to choose.
    await page.waitForTimeout(3000);
    const items = await askThrough(page)('library.list', {});
    if (wants('screens')) await timeScreens(page, items);
    if (wants('actions')) await timeActions(page);
    if (wants('memory')) await weighMatches(app, page);
  } finally {
    await app.close();
  }
});
