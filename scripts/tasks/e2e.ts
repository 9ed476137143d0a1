import { withPackedCopy } from '../setup/packing';
import { readyElectron } from '../setup/runtime';
import { buildApp, runTool } from '../setup/tools';

/** `--packed` tests a copy of the packed app; ARCADE_EXECUTABLE names an installed one. Other arguments are Playwright's. */
export async function run(args: string[]): Promise<void> {
  const env = { ELECTRON_EXEC_PATH: readyElectron(), ELECTRON_RUN_AS_NODE: undefined };
  const playwrightArgs = ['test', ...args.filter((arg) => arg !== '--packed')];
  if (args.includes('--packed')) {
    await withPackedCopy((executable) =>
      runTool('playwright', playwrightArgs, { ...env, ARCADE_EXECUTABLE: executable }),
    );
  } else {
    buildApp();
    runTool('playwright', playwrightArgs, env);
  }
}
