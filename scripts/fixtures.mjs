// `npm run fixtures -- N`: makes tests/fixtures/format-N. Those of a format that has been released are never made again.
import { ensurePackages } from './lib/packages.mjs';
import { runProgram } from './lib/programs.mjs';
import { script, SetupError } from './lib/run.mjs';

script(([format = '']) => {
  if (!/^\d+$/.test(format)) throw new SetupError('Name the format, as in: npm run fixtures -- 1');
  ensurePackages();
  return runProgram('fixtures', 'fixtures/make.ts', { args: [`tests/fixtures/format-${format}`] });
});
