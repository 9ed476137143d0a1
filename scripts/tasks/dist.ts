import { Failure } from '../failure';
import { buildApp, runTool } from '../setup/tools';

export function run(): void {
  buildApp();
  try {
    runTool('electron-builder', ['--win', '--x64', '--publish', 'never']);
  } catch {
    throw new Failure(
      'The installer could not be built. It needs the internet, for the Windows runtime and NSIS, and is best built on Windows.',
    );
  }
}
