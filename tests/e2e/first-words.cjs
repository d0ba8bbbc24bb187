// Loaded before the app. It prints the first heading that the window shows, and quits.
const { app } = require('electron');

const HEADING = `new Promise(function look(found) {
  const heading = document.querySelector('h1');
  heading ? found(heading.textContent) : setTimeout(look, 20, found);
})`;

app.on('web-contents-created', (_event, contents) =>
  contents.once('did-stop-loading', async () => {
    console.log(await contents.executeJavaScript(HEADING));
    app.quit();
  }),
);
