import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, noticeChannel, REQUEST_CHANNEL } from '../renderer/core/requests';

const bridge: Bridge = {
  ask: (name, ...args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args),
  listen(name, listener) {
    const pass = (_event: unknown, notice: unknown): void => listener(notice as never);
    ipcRenderer.on(noticeChannel(name), pass);
    return () => void ipcRenderer.off(noticeChannel(name), pass);
  },
  pathOf: (dropped) => webUtils.getPathForFile(dropped),
};

contextBridge.exposeInMainWorld('arcade', bridge);
