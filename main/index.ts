import { app, dialog } from 'electron';
import { registerAppScheme } from './app-scheme';
import { log } from './log';
import { isAlreadyRunning } from './single-instance';
import { start } from './start';
import { START_FAILED } from './text';

// Windows groups taskbar buttons by this, and the installer's shortcuts carry it too. Never change it.
const APP_ID = 'games.dragonarcade.desktop';

const V8_FLAGS = [
  // A page chooses its moment to collect garbage.
  '--expose-gc',
  // In MB. The room for new objects would otherwise grow to 20.
  '--max-semi-space-size=2',
];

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
  app.commandLine.appendSwitch('js-flags', V8_FLAGS.join(' '));
  registerAppScheme();
  start().catch(giveUp);
}
