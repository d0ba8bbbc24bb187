import { join } from 'node:path';

/** The next dialog for saving is answered with this file. */
export async function saveTo(app, name) {
  const filePath = join(app.folder, name);
  await app.electron.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
  }, filePath);
  return filePath;
}

/** What the clipboard holds, by pasting it. */
export async function pasted(app) {
  await app.page.evaluate(() => {
    window.pasted = new Promise((resolve) => {
      const take = ({ clipboardData }) =>
        resolve({
          html: clipboardData.getData('text/html'),
          text: clipboardData.getData('text/plain'),
          picture: clipboardData.files[0]?.type,
        });
      window.addEventListener('paste', take, { once: true });
    });
  });
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
  return app.page.evaluate(() => window.pasted);
}
