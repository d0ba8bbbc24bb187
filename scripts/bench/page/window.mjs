import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1500,
    height: 950,
    webPreferences: { backgroundThrottling: false },
  });
  return window.loadFile(process.env.BENCH_PAGE ?? '');
});
