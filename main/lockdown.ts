import { app, session } from 'electron';
import { isOwnPage } from './app-scheme';

/** No page may navigate, open a window, reach the network or be granted a permission. */
export function lockDown(): void {
  const { defaultSession } = session;
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    ({ url }, answer) => answer({ cancel: !isOwnPage(url.replace(/^ws/, 'http')) }),
  );

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (navigation) => {
      if (navigation.url !== contents.getURL()) navigation.preventDefault();
    });
  });
}
