import { readyElectron } from '../setup/runtime';
import { buildApp, runTool } from '../setup/tools';

export function run(playwrightArgs: string[]): void {
  const electron = readyElectron();
  buildApp();
  runTool('playwright', ['test', ...playwrightArgs], { ELECTRON_EXEC_PATH: electron, ELECTRON_RUN_AS_NODE: undefined });
}
