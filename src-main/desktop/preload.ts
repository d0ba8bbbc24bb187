import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Signal } from '@shared/api';
import { REQUEST_CHANNEL, SIGNAL_CHANNEL } from './channels';

const bridge: Bridge = {
  request: (name: string, input: unknown, held?: number) =>
    ipcRenderer.invoke(REQUEST_CHANNEL, name, input, held),
  onSignal: (listener) => void ipcRenderer.on(SIGNAL_CHANNEL, (_event, signal: Signal) => listener(signal)),
};

contextBridge.exposeInMainWorld('sandtable', bridge);
