import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { REQUEST_CHANNEL } from '../../../renderer/core/requests';
import { press } from '../../../scripts/drive/hand';
import { launchBuilt, launchPacked } from '../../../scripts/drive/launch';
import { openDisplay } from './display';

export { expect } from '@playwright/test';

/** Set to run the tests against a packed or installed app. */
const packedApp = process.env.ARCADE_EXECUTABLE;

/** The same layout in a quarter of the pixels. With no GPU, drawing is a third of a test's work. */
export const HALF_SCALE = '--force-device-scale-factor=0.5';

/** The real app, with a data folder of its own. */
class Arcade {
  scratch = mkdtempSync(path.join(tmpdir(), 'dragon arcadé '));
  dataFolder = mkdtempSync(path.join(this.scratch, 'data '));
  errors = [];
  app = null;
  /** A packed app's fuses keep its main process out of reach, so a test that sets this runs the plain build. */
  needsMainProcess = false;

  constructor(switches) {
    this.switches = switches;
  }

  get page() {
    return this.app.page;
  }

  async start(...further) {
    const switches = [...this.switches, ...further];
    this.app = await (packedApp && !this.needsMainProcess
      ? launchPacked(packedApp, this.dataFolder, switches)
      : launchBuilt(process.env.ELECTRON_EXEC_PATH, this.dataFolder, switches));
    this.app.context.on('weberror', (problem) => this.errors.push(problem.error()));
    await this.page.getByRole('main').waitFor();
    return this.page;
  }

  async quit() {
    await this.app?.quit();
    this.app = null;
  }

  async restart() {
    await this.quit();
    return this.start();
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  press(...names) {
    return press(this.page, ...names);
  }

  /** A press that hands the game to another player loads the page afresh, and the old one lingers for a moment. */
  handOver(name) {
    return Promise.all([this.page.waitForEvent('load'), this.press(name)]);
  }

  /** Turns to a page of Records, from the hall or from another page. */
  async recordsOf(title) {
    const tab = this.page.getByRole('radio', { name: title });
    if (!(await tab.isVisible())) await this.press('Records');
    await tab.check();
    return this.page.getByRole('region', { name: title });
  }

  read(name) {
    const file = path.join(this.dataFolder, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  write(name, text) {
    const file = path.join(this.dataFolder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** Stands in for the player at the system's file dialogs. */
  chooseInDialogs(place) {
    return this.app.electron.evaluate(({ dialog }, chosen) => {
      dialog.showSaveDialog = async () => ({ filePath: chosen });
      dialog.showOpenDialog = async () => ({ filePaths: [chosen] });
    }, place);
  }

  /** Stands in for a busy main process: its answers to one request do not reach the page until they are released. */
  async holdAnswersTo(request) {
    const held = await this.app.electron.evaluateHandle(
      ({ ipcMain }, [channel, request]) => {
        const held = { answers: [], ...Promise.withResolvers() };
        // Electron has no public way to read a handler back.
        const gateway = ipcMain._invokeHandlers.get(channel);
        ipcMain.removeHandler(channel);
        ipcMain.handle(channel, async (event, name, args) => {
          const answer = await gateway(event, name, args);
          if (name !== request) return answer;
          held.answers.push(answer);
          return held.promise.then(() => answer);
        });
        return held;
      },
      [REQUEST_CHANNEL, request],
    );
    return {
      answers: () => held.evaluate(({ answers }) => answers),
      release: () => held.evaluate(({ resolve }) => resolve()),
    };
  }

  /** Runs in the main process, and is given the main window. */
  async withWindow(action, argument) {
    return (await this.app.electron.browserWindow(this.page)).evaluate(action, argument);
  }
}

export const test = base.extend({
  // Only one window on a display can have the focus, so tests that run side by side need a display each.
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { config }) => {
      const close = config.workers > 1 ? await openDisplay(1920, 1200) : null;
      await use();
      close?.();
    },
    { scope: 'worker', auto: true },
  ],
  /** For a file whose tests measure layout, pictures or windows. */
  fullScale: [false, { option: true }],
  arcade: async ({ fullScale }, use) => {
    const arcade = new Arcade(fullScale ? [] : [HALF_SCALE]);
    await use(arcade);
    await arcade.quit();
    rmSync(arcade.scratch, { recursive: true, force: true, maxRetries: 10 });
    base.expect(arcade.errors).toEqual([]);
  },
});
