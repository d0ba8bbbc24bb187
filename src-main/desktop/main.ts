// Where Electron starts. A packaged app has only one such place, so the command line's PDFs come in here too.
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

if (process.argv.includes('--pdf')) {
  await import('./pdf-process');
} else {
  enableCompileCache(join(app.getPath('userData'), 'Compile Cache'));
  await import('./start');
}
