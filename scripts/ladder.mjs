// `npm run bench:ladder -- [part of a row's name]... [--workers N] [--fresh]`: plays the computer's levels against each other.
import { join } from 'node:path';
import { ensurePackages } from './lib/packages.mjs';
import { NODE, ROOT } from './lib/paths.mjs';
import { run, script, tool } from './lib/run.mjs';

script((asked) => {
  ensurePackages();
  const [folder, built] = [join(ROOT, 'scripts', 'bench'), join(ROOT, '.cache', 'bench', 'ladder')];
  const source = join(folder, 'ladder', 'ladder.ts');
  return (
    run(
      tool('vite', 'build', '--config', join(folder, 'vite.config.ts'), '--ssr', source, '--outDir', built),
    ) || run([NODE, join(built, 'bench.js'), ...asked])
  );
});
