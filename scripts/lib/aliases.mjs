import { join } from 'node:path';
import { ROOT } from './paths.mjs';

/** The `paths` of tsconfig.json, for the tools that bundle. */
export const alias = {
  '@shared': join(ROOT, 'src-shared'),
  '@main': join(ROOT, 'src-main'),
  '@renderer': join(ROOT, 'src-renderer'),
};
