import type { Paper } from '@shared/api/setting-choices';
import { FONT_FILES } from './fonts';
import { Markup, markup } from './markup';
import common from './page.css?raw';

/** A whole page that needs nothing outside itself, and may run nothing. */
export function pageOf(title: string, paper: Paper, styles: string, body: Markup): string {
  const wanted = ([family]: [string, string]): boolean =>
    family.endsWith('Variable') || /[\u0100-\u024f]/.test(body.text);
  const faces = Object.entries(FONT_FILES)
    .filter(wanted)
    .map(
      ([family, url]) => `@font-face { font-family: '${family}'; font-weight: 100 900; src: url(${url}); }`,
    );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup([`@page { size: ${paper}; }`, common, styles, ...faces].join('\n'))}</style>
</head>
<body>
${body}
</body>
</html>
`.text;
}
