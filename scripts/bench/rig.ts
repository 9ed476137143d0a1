import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launchPacked, type RunningApp } from '../drive/launch';
import { tourFiles } from '../drive/tour';
import { projectRoot } from '../setup/tools';

/** The size that the app's window first has. */
const WINDOW = { width: 1280, height: 780 };

const EMPTY_MAIN = `const { app, BrowserWindow, Menu } = require('electron');
Menu.setApplicationMenu(null);
app.whenReady().then(() => new BrowserWindow(${JSON.stringify(WINDOW)}).loadFile('index.html'));`;

export type Subject = { app: RunningApp; pid: number; startedAt: number; dataFolder: string };
type Use<T> = (subject: Subject) => Promise<T>;

export interface Conditions {
  /** What the data folder holds, by name. */
  files?: Record<string, string>;
  /** Keeps the data folder from one launch to the next. Without it each launch is a first one. */
  returning?: boolean;
  /** How long to wait before the debugger is attached. */
  undisturbedMs?: number;
}

/** Starts the packed app, or its baselines under the same Electron. */
export class Rig {
  readonly #packed: string;
  readonly #emptyApp: string;
  readonly #scratch: string;

  private constructor(packed: string, emptyApp: string, scratch: string) {
    this.#packed = packed;
    this.#emptyApp = emptyApp;
    this.#scratch = scratch;
  }

  static async setUp(packed: string, electron: string): Promise<Rig> {
    const scratch = mkdtempSync(path.join(tmpdir(), 'bench '));
    // The baseline is packed too. Handing Electron a folder would go through its own launcher, and flatter us.
    const runtime = path.join(scratch, 'baseline');
    await cp(path.dirname(electron), runtime, { recursive: true, verbatimSymlinks: true });
    return new Rig(packed, path.join(runtime, path.basename(electron)), scratch);
  }

  arcade<T>(use: Use<T>, conditions: Conditions = {}): Promise<T> {
    return this.#run(this.#packed, { files: tourFiles({}), ...conditions }, use);
  }

  /** One word, so that there is a first paint to time. */
  emptyWindow<T>(use: Use<T>, conditions: Conditions): Promise<T> {
    this.#fillBaseline('<p>Empty</p>');
    return this.#run(this.#emptyApp, conditions, use);
  }

  emptyPhaser<T>(use: Use<T>, canvasPx: number): Promise<T> {
    const game = `new Phaser.Game({ width: ${canvasPx}, height: ${canvasPx}, banner: false, audio: { noAudio: true }, scene: {} })`;
    const folder = this.#fillBaseline(`<body><script src="phaser.js"></script><script>${game}</script></body>`);
    copyFileSync(
      path.join(projectRoot, 'node_modules', 'phaser', 'dist', 'phaser.min.js'),
      path.join(folder, 'phaser.js'),
    );
    return this.#run(this.#emptyApp, {}, use);
  }

  /** For files of a measure's own, which are cleared away with the rest. */
  scratchPath(name: string): string {
    return path.join(this.#scratch, name);
  }

  clearAway(): void {
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 10 });
  }

  #fillBaseline(html: string): string {
    const folder = path.join(path.dirname(this.#emptyApp), 'resources', 'app');
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries({
      'package.json': '{"name":"baseline"}',
      'index.js': EMPTY_MAIN,
      'index.html': html,
    })) {
      writeFileSync(path.join(folder, name), text);
    }
    return folder;
  }

  async #run<T>(executable: string, { files = {}, returning, undisturbedMs }: Conditions, use: Use<T>): Promise<T> {
    const dataFolder = returning
      ? path.join(this.#scratch, `data of ${path.basename(executable)}`)
      : mkdtempSync(path.join(this.#scratch, 'data '));
    mkdirSync(dataFolder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(dataFolder, name)), { recursive: true });
      writeFileSync(path.join(dataFolder, name), text);
    }
    const startedAt = Date.now();
    const app = await launchPacked(executable, dataFolder, [], undisturbedMs);
    try {
      return await use({ app, pid: app.process.pid ?? 0, startedAt, dataFolder });
    } finally {
      await app.quit();
    }
  }
}
