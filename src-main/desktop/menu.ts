import { homedir } from 'node:os';
import { Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { recentLibraries, usualLibrary } from '../store/location';
import { logFile, openLog } from './log';
import { bringForward, notify, signal } from './window';

/** What the File menu does with libraries. */
export interface LibraryCommands {
  create(): void;
  choose(): void;
  open(file: string): void;
}

/** On macOS the menu is there with no window, so a command first brings one. */
function inWindow(command: () => unknown): () => void {
  return () => {
    bringForward();
    command();
  };
}

function goTo(label: string, to: string, accelerator?: string): MenuItemConstructorOptions {
  return { label, accelerator, click: inWindow(() => signal({ type: 'go', to })) };
}

function recentItems(current: string, commands: LibraryCommands): MenuItemConstructorOptions[] {
  return [...new Set([current, ...recentLibraries(), usualLibrary()])].map((file) => ({
    // A single ampersand would mark a shortcut.
    label: (file.startsWith(homedir()) ? `~${file.slice(homedir().length)}` : file).replaceAll('&', '&&'),
    type: 'checkbox',
    checked: file === current,
    click: inWindow(() => commands.open(file)),
  }));
}

async function showLog(): Promise<void> {
  notify(`The log is ${logFile()}`);
  await openLog();
}

export function installMenu(libraryFile: string, commands: LibraryCommands): void {
  const mac = process.platform === 'darwin';
  const line: MenuItemConstructorOptions = { type: 'separator' };
  const template: MenuItemConstructorOptions[] = [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        goTo('New Season…', '/new/season', 'CmdOrCtrl+N'),
        goTo('New Race…', '/new/race'),
        goTo('New Battle…', '/new/battle'),
        goTo('New Campaign…', '/new/campaign'),
        line,
        goTo('Quick Battle…', '/new/quick'),
        goTo('New Army…', '/armies'),
        goTo('New Scenario…', '/new/scenario'),
        line,
        goTo('Open a File…', '/open', 'CmdOrCtrl+O'),
        goTo('Import Results…', '/import', 'CmdOrCtrl+I'),
        goTo('Import a Roster…', '/new/roster', 'CmdOrCtrl+Shift+O'),
        goTo('Import a Game…', '/new/game'),
        line,
        { label: 'New Library…', click: inWindow(commands.create) },
        { label: 'Open Library…', click: inWindow(commands.choose) },
        { label: 'Open Recent', submenu: recentItems(libraryFile, commands) },
        goTo('Backups…', '/backups'),
        { label: 'Show Library File', click: () => shell.showItemInFolder(libraryFile) },
        line,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        goTo('Home', '/', 'CmdOrCtrl+1'),
        goTo('Library', '/library', 'CmdOrCtrl+2'),
        goTo('Hall of Fame', '/fame', 'CmdOrCtrl+3'),
        goTo('Workshop', '/workshop', 'CmdOrCtrl+4'),
        goTo('Odds Lab', '/odds', 'CmdOrCtrl+5'),
        line,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        line,
        {
          label: 'Copy This View as a Picture',
          accelerator: 'CmdOrCtrl+Shift+C',
          click: inWindow(() => signal({ type: 'copyView' })),
        },
        { role: 'togglefullscreen' },
      ],
    },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [
        { label: 'Manual', click: inWindow(() => signal({ type: 'manual', here: false })) },
        {
          label: 'Help with This Screen',
          accelerator: 'F1',
          click: inWindow(() => signal({ type: 'manual', here: true })),
        },
        goTo('Rulebook', '/rules'),
        { label: 'Open the Log', click: inWindow(showLog) },
        { role: 'about' },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
