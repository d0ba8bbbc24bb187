// Loaded before an app. It prints the clock at the frame in which each of BENCH_SELECTORS has been drawn, and quits.
const { app } = require('electron');

const WATCH = `Promise.all(${process.env.BENCH_SELECTORS}.map((selector) => new Promise(function look(drawn) {
  requestAnimationFrame(() => document.querySelector(selector) ? setTimeout(() => drawn(Date.now())) : look(drawn));
})))`;

app.on('web-contents-created', (_event, contents) =>
  contents.once('dom-ready', async () => {
    console.log(JSON.stringify(await contents.mainFrame.executeJavaScript(WATCH)));
    setTimeout(() => app.quit(), Number(process.env.BENCH_STAY_MS ?? 0));
  }),
);
