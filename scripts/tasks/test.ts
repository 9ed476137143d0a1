import { runTool } from '../setup/tools';

export function run(jestArgs: string[]): void {
  runTool('biome', ['check', '--error-on-warnings']);
  runTool('depcruise', ['main', 'renderer']);
  runTool('tsc', []);
  runTool('knip', ['--no-progress']);
  runTool('jest', jestArgs);
}
