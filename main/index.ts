import { app, dialog } from 'electron';
import { registerAppScheme } from './app-scheme';
import { log } from './log';
import { isAlreadyRunning } from './single-instance';
import { start } from './start';
import { START_FAILED } from './text';

// Windows groups taskbar buttons by this, and the installer's shortcuts carry it too. Never change it.
const APP_ID = 'games.dragonarcade.desktop';

// biome-ignore format: a table.
const V8_FLAGS = [
  '--expose-gc',                            // A page chooses its moment to collect garbage.
  '--max-semi-space-size=2',                // In MB. The room for new objects would otherwise grow to 20.
  '--gc-memory-reducer-start-delay-ms=300', // What was freed goes back to the system now, and not in 8 s.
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
