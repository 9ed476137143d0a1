import { app, dialog } from 'electron';
import { registerAppScheme } from './app-scheme';
import { log } from './log';
import { isAlreadyRunning } from './single-instance';
import { start } from './start';
import { START_FAILED } from './text';

// Windows groups taskbar buttons by this, and the installer's shortcuts carry it too. Never change it.
const APP_ID = 'games.dragonarcade.desktop';

async function giveUp(error: unknown): Promise<void> {
  await log.error(error);
  dialog.showErrorBox(START_FAILED.title, START_FAILED.text(error));
  app.exit(1);
}

if (isAlreadyRunning()) {
  app.quit();
} else {
  process.on('uncaughtException', log.error).on('unhandledRejection', log.error);
  app.setAppUserModelId(APP_ID);
  // Otherwise a graphics driver that restarts twice would cost the player WebGL until the next launch.
  app.disableDomainBlockingFor3DAPIs();
  // Lets a page choose its moment to collect garbage.
  app.commandLine.appendSwitch('js-flags', '--expose-gc');
  registerAppScheme();
  start().catch(giveUp);
}
