// Electron with no window, for the command line: prints page.html as page.pdf, in the folder that it is given.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { lockDown } from './lockdown';
import { pdfOf } from './pdf';

const folder = process.argv.at(-1) ?? '';
app.setPath('userData', join(folder, 'profile'));
app.disableHardwareAcceleration();
lockDown();
// Or the app would quit as the page closes, before the file is written.
app.on('window-all-closed', () => undefined);
app
  .whenReady()
  .then(async () => writeFileSync(join(folder, 'page.pdf'), await pdfOf(join(folder, 'page.html'))))
  .then(
    () => app.exit(0),
    (error: unknown) => {
      console.error(error);
      app.exit(1);
    },
  );
