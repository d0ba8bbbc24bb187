import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, MenuCommand } from '@shared/api';
import { MENU_CHANNEL, REQUEST_CHANNEL } from './channels';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke(REQUEST_CHANNEL, name, input),
  onMenu: (listener) =>
    void ipcRenderer.on(MENU_CHANNEL, (_event, command: MenuCommand) => listener(command)),
};

contextBridge.exposeInMainWorld('sandtable', bridge);
