// Kills a process at 210 random moments of its work, and looks at the library after each.
import { inScratchFolder } from '@main/disk/writing';
import { ACTIVITIES } from './kills/receipts';
import { buildVictim, killOnce, type Verdict } from './kills/trial';

const [LIBRARIES, KILLS_EACH, WITHIN_MS] = [6, 5, 300];

await buildVictim();
for (const activity of ACTIVITIES) {
  const verdicts: Verdict[] = [];
  for (let library = 0; library < LIBRARIES; library++)
    await inScratchFolder(async (folder) => {
      for (let kill = 0; kill < KILLS_EACH; kill++)
        verdicts.push(await killOnce(folder, activity, Math.random() * WITHIN_MS));
    });
  const problems = verdicts.flatMap((verdict) => verdict.problems);
  const midWrite = verdicts.filter((verdict) => verdict.midWrite).length;
  const receipts = verdicts.reduce((sum, verdict) => sum + verdict.receipts, 0);
  console.log(
    `${activity.padEnd(11)} ${verdicts.length} kills, ${midWrite} within a write, ${receipts} things shown as done, ${problems.length} problems`,
  );
  for (const problem of problems) console.log(`  ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}
