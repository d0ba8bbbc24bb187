import cinzelExtra from '@fontsource-variable/cinzel/files/cinzel-latin-ext-wght-normal.woff2?inline';
import cinzel from '@fontsource-variable/cinzel/files/cinzel-latin-wght-normal.woff2?inline';
import interExtra from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline';
import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import serifExtra from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-ext-wght-normal.woff2?inline';
import serif from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?inline';

/** Data URLs by family. The second of each pair has the letters of eastern Europe, and is the first's fallback. */
export const FONT_FILES: Record<string, string> = {
  'Cinzel Variable': cinzel,
  Cinzel: cinzelExtra,
  'Inter Variable': inter,
  Inter: interExtra,
  'Source Serif 4 Variable': serif,
  'Source Serif 4': serifExtra,
};
