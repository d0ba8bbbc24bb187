// `npm run bench:fit -- [--samples N]`: finds the weights of the computer's signs, for src-shared/kit/opponent/weights.ts.
import { ensurePackages } from './lib/packages.mjs';
import { runProgram } from './lib/programs.mjs';
import { script } from './lib/run.mjs';

script((args) => {
  ensurePackages();
  return runProgram('fit', 'bench/fit/fit.ts', { args });
});
