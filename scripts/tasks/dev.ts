import { readyElectron, sandboxSwitches } from '../setup/runtime';
import { runTool } from '../setup/tools';

export function run(switches: string[]): void {
  runTool('electron-vite', ['dev', '--watch', '--', ...sandboxSwitches, ...switches], {
    ELECTRON_EXEC_PATH: readyElectron(),
    ELECTRON_RUN_AS_NODE: undefined,
  });
}
