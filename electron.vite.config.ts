import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig, type UserConfig } from 'electron-vite';
import { alias } from './scripts/lib/aliases.mjs';
import { BUNDLED } from './scripts/lib/notices.mjs';
import { OUT, ROOT } from './scripts/lib/paths.mjs';

const main: UserConfig['main'] = {
  // fflate's build for Node declares a `require` that clashes with the one that electron-vite adds.
  resolve: { alias: { ...alias, fflate: join(ROOT, 'node_modules/fflate/esm/browser.js') } },
  build: {
    outDir: join(OUT, 'main'),
    license: { fileName: BUNDLED },
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        desktop: join(ROOT, 'src-main/desktop/main.ts'),
        cli: join(ROOT, 'src-main/cli/main.ts'),
        copier: join(ROOT, 'src-main/workers/copier.ts'),
        worker: join(ROOT, 'src-main/workers/worker.ts'),
      },
      // Chunks sit beside the entries, so that any module finds worker.js from its own import.meta.url.
      output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const preload: UserConfig['preload'] = {
  resolve: { alias },
  build: {
    outDir: join(OUT, 'preload'),
    emptyOutDir: true,
    rolldownOptions: {
      input: { preload: join(ROOT, 'src-main/desktop/preload.ts') },
      // A sandboxed preload cannot be an ES module.
      output: { format: 'cjs', entryFileNames: '[name].cjs' },
    },
  },
};

const renderer: UserConfig['renderer'] = {
  root: join(ROOT, 'src-renderer'),
  base: './',
  resolve: { alias },
  plugins: [vue()],
  build: {
    outDir: join(OUT, 'renderer'),
    license: { fileName: BUNDLED },
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: join(ROOT, 'src-renderer/index.html') },
  },
};

/** The command line needs only `main`, so the scripts build that and the window separately. */
const PARTS: Record<string, UserConfig> = { main: { main }, window: { preload, renderer } };

export default defineConfig(PARTS[process.env.SANDTABLE_PART ?? ''] ?? { main, preload, renderer });
