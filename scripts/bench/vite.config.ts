import { defineConfig } from 'vite';
import { alias } from '../lib/aliases.mjs';

/** Bundles a benchmark for Node, so that it times the code as the app runs it. */
export default defineConfig({
  logLevel: 'warn',
  resolve: { alias },
  build: { target: 'node24', emptyOutDir: true, rolldownOptions: { output: { entryFileNames: 'bench.js' } } },
});
