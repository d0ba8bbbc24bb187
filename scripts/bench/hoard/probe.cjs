// Loaded before an app. It prints the clock at the end of the first frame with BENCH_SELECTOR and its pictures, and quits.
const { app } = require('electron');

const WATCH = `new Promise(function look(drawn) {
  const isUp = () => document.querySelector('${process.env.BENCH_SELECTOR}') && [...document.images].every((it) => it.complete);
  requestAnimationFrame(() => (isUp() ? setTimeout(() => drawn(Date.now())) : look(drawn)));
})`;

app.on('web-contents-created', (_event, contents) =>
  contents.once('dom-ready', async () => {
    console.log(JSON.stringify(await contents.mainFrame.executeJavaScript(WATCH)));
    setTimeout(() => app.quit(), Number(process.env.BENCH_STAY_MS ?? 0));
  }),
);
