// The baseline: an Electron window of the same size as Sandtable's, with one word in it.
const { app, BrowserWindow } = require('electron');

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<h1>Empty</h1>'));
