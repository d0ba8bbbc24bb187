// `npm run posters`: draws the home screen's three pictures again, after a change to the art.
import { ensurePackages } from './lib/packages.mjs';
import { runProgram } from './lib/programs.mjs';
import { script } from './lib/run.mjs';

script(() => {
  ensurePackages();
  return runProgram('posters', 'posters/draw.ts');
});
