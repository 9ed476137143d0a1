import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, type Notices, REQUEST_CHANNEL } from './bridge';

const bridge: Bridge = {
  ask: (name, ...args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args),
  listen(name, listener) {
    const pass = (_event: unknown, notice: Notices[typeof name]): void => listener(notice);
    ipcRenderer.on(`notice:${name}`, pass);
    return () => void ipcRenderer.off(`notice:${name}`, pass);
  },
  pathOf: (dropped) => webUtils.getPathForFile(dropped),
};

contextBridge.exposeInMainWorld('arcade', bridge);
