// `npm run bench:ladder -- [part of a row's name]... [--workers N] [--fresh]`: plays the computer's levels against each other.
import { ensurePackages } from './lib/packages.mjs';
import { runProgram } from './lib/programs.mjs';
import { script } from './lib/run.mjs';

script((args) => {
  ensurePackages();
  return runProgram('ladder', 'bench/ladder/ladder.ts', { args });
});
