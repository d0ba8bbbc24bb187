import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { BUILD, expect, test } from './app';

/** A server of the test's own, which counts those who connect. */
async function listener() {
  const server = createServer((_request, response) => response.end('reached'));
  const heard = { connections: 0 };
  server.on('connection', () => heard.connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { server, heard, address: `http://127.0.0.1:${server.address().port}/` };
}

test('the window is locked down', async ({ app }) => {
  const { page, electron } = app;
  const { server, heard, address } = await listener();
  const home = page.url();

  await test.step('it is sandboxed and isolated, and has no Node', async () => {
    expect(
      await electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
      ),
    ).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      webSecurity: true,
    });
    expect(
      await page.evaluate(() => [typeof require, typeof process, Object.keys(window.sandtable)]),
    ).toEqual(['undefined', 'undefined', ['request', 'onSignal']]);
  });

  await test.step('requests are checked', async () => {
    await expect(app.ask('library.delete', { id: 'one' })).rejects.toThrow('id must be a number');
    await expect(app.ask('constructor')).rejects.toThrow('There is no request');
  });

  await test.step('so is their sender: a second window with the same page and bridge is refused', async () => {
    const reply = await electron.evaluate(
      async ({ BrowserWindow }, preload) => {
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL('sandtable://app/index.html');
        const answer = await other.webContents.executeJavaScript("sandtable.request('library.list', {})");
        other.destroy();
        return answer;
      },
      join(BUILD, 'preload', 'preload.cjs'),
    );
    expect(reply).toEqual({ refusal: expect.objectContaining({ code: 'not-our-page' }) });
  });

  await test.step('the content policy stops inline code, and all that is not the app’s own', async () => {
    await page.evaluate((url) => {
      window.stopped = new Set();
      document.addEventListener('securitypolicyviolation', (event) =>
        window.stopped.add(event.effectiveDirective),
      );
      const add = (tag, fields) => document.head.append(Object.assign(document.createElement(tag), fields));
      add('script', { textContent: 'window.ran = true' });
      add('style', { textContent: 'body { display: none }' });
      add('img', { src: url });
      add('iframe', { src: url });
      fetch(url).catch(() => undefined);
      setTimeout('window.ran = true');
    }, address);
    await expect
      .poll(() => page.evaluate(() => [...window.stopped].sort()))
      .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src', 'script-src-elem', 'style-src-elem']);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  await test.step('only the window’s own files are served', async () => {
    const statuses = await electron.evaluate(({ net }) =>
      Promise.all(
        ['app/index.html', 'app/..%2Fmain/cli.js', 'elsewhere/index.html'].map(
          async (path) => (await net.fetch(`sandtable://${path}`)).status,
        ),
      ),
    );
    expect(statuses).toEqual([200, 404, 404]);
  });

  await test.step('it opens no window, has no permissions and goes nowhere', async () => {
    expect(await page.evaluate((url) => window.open(url), address)).toBeNull();
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    const after = await electron.evaluate(async ({ BrowserWindow }, url) => {
      const [{ webContents }, ...others] = BrowserWindow.getAllWindows();
      const asked = new Promise((resolve) => webContents.once('will-frame-navigate', resolve));
      await webContents.executeJavaScript(`location.href = '${url}'`);
      return { prevented: (await asked).defaultPrevented, at: webContents.getURL(), others: others.length };
    }, address);
    expect(after).toEqual({ prevented: true, at: home, others: 0 });
  });

  await test.step('behind the policy, no session has a network', async () => {
    const outcomes = await electron.evaluate(async ({ session }, url) => {
      const attempt = (from) =>
        from.fetch(url).then(
          () => 'reached',
          ({ message }) => message,
        );
      const unfiltered = session.fromPartition('unfiltered');
      unfiltered.webRequest.onBeforeRequest(null);
      return Promise.all(
        [session.defaultSession, session.fromPartition('PDF maker'), unfiltered].map(attempt),
      );
    }, address);
    expect(outcomes).toEqual([
      'net::ERR_BLOCKED_BY_CLIENT',
      'net::ERR_BLOCKED_BY_CLIENT',
      'net::ERR_NAME_NOT_RESOLVED',
    ]);
    expect(heard.connections).toBe(0);
    expect(await (await fetch(address)).text()).toBe('reached');
  });

  server.close();
  app.faults = app.faults.filter((fault) => !/Content Security Policy/.test(fault));
});
