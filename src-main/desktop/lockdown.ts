import { app, type Session, type WebContents } from 'electron';

/** The one permission that a page has. It cannot read the clipboard. */
const COPYING = 'clipboard-sanitized-write';

const NETWORK = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`);

function confineSession(session: Session): void {
  session.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, answer) => answer({ cancel: true }));
  session.setPermissionRequestHandler((_contents, permission, grant) => grant(permission === COPYING));
  session.setPermissionCheckHandler((_contents, permission) => permission === COPYING);
  session.on('will-download', (event) => event.preventDefault());
  // The spelling checker would fetch its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

function confinePage(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

/** For every window, those that print included. Has to be called before the app is ready. */
export function lockDown(): void {
  // Chromium's own services do not pass through a session, so no address resolves at all.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', confineSession);
  app.on('web-contents-created', (_event, contents) => confinePage(contents));
}
