import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { _electron, type BrowserContext, type ElectronApplication, type Page } from '@playwright/test';
import { sandboxSwitches } from '../setup/runtime';
import { projectRoot } from '../setup/tools';
import { attachDebugger } from './debugger';

export interface RunningApp {
  context: BrowserContext;
  page: Page;
  process: ChildProcess;
  /** The main process. A packed app's fuses keep it out of reach. */
  electron: ElectronApplication | null;
  quit(): Promise<void>;
}

const PATIENCE_MS = 20_000;

export function switchesFor(dataFolder: string): string[] {
  return [...sandboxSwitches, `--user-data-dir=${dataFolder}`];
}

/** Starts the build in `out/` under a plain Electron. */
export async function launchBuilt(
  executablePath: string,
  dataFolder: string,
  switches: string[] = [],
): Promise<RunningApp> {
  const electron = await _electron.launch({
    executablePath,
    args: [projectRoot, ...switchesFor(dataFolder), ...switches],
  });
  electron.context().setDefaultTimeout(PATIENCE_MS);
  const page = await electron.firstWindow();
  return { context: electron.context(), page, process: electron.process(), electron, quit: () => electron.close() };
}

function debuggerAddress(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    child.stderr?.on('data', (chunk) => {
      output += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(output)?.[1];
      if (address) resolve(address);
    });
    child.once('error', reject).once('exit', () => reject(new Error(`The app ended as it started:\n${output}`)));
  });
}

/** Starts a packed or installed app, and drives it over Chromium's debugging protocol. */
export async function launchPacked(
  executable: string,
  dataFolder: string,
  switches: string[] = [],
  undisturbedMs = 0,
): Promise<RunningApp> {
  const child = spawn(executable, [...switches, ...switchesFor(dataFolder), '--remote-debugging-port=0'], {
    cwd: dataFolder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const address = await debuggerAddress(child);
  await setTimeout(undisturbedMs);
  const browser = await attachDebugger(address);
  const exited = once(child, 'exit');
  const [context] = browser.contexts();
  if (!context) throw new Error('The app has no browser context');
  context.setDefaultTimeout(PATIENCE_MS);
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));

  const quit = async (): Promise<void> => {
    const session = await browser.newBrowserCDPSession().catch(() => null);
    // The app is gone before it can answer.
    if (session) void session.send('Browser.close').catch(() => {});
    else child.kill();
    await exited;
  };
  return { context, page, process: child, electron: null, quit };
}
