import { Menu, shell, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '@shared/api';
import { MENU_CHANNEL } from './channels';
import { mainWindow } from './desk';

function send(command: MenuCommand): void {
  mainWindow()?.webContents.send(MENU_CHANNEL, command);
}

function goTo(label: string, go: string, accelerator?: string): MenuItemConstructorOptions {
  return { label, accelerator, click: () => send({ go }) };
}

export function installMenu(libraryFile: string): void {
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
          click: () => send({ copy: 'view' }),
        },
        { role: 'togglefullscreen' },
      ],
    },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: [goTo('Rulebook', '/rules', 'F1'), { role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
