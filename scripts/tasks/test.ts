import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Failure } from '../failure';
import { projectRoot, runTool, scriptOf, type Tool } from '../setup/tools';

interface Report {
  tool: Tool;
  hasPassed: boolean;
  output: string;
}

/** Its output is held back, so that it does not mix with Jest's. */
function check(tool: Tool, args: string[]): Promise<Report> {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [scriptOf(tool), ...args],
      { cwd: projectRoot, maxBuffer: Infinity },
      (error, out, err) => resolve({ tool, hasPassed: !error, output: out + err }),
    );
  });
}

async function checkTheSource(): Promise<Report[]> {
  return [
    await check('tsc', []),
    await check('depcruise', ['main', 'renderer']),
    await check('knip', ['--no-progress']),
  ];
}

async function runJest(args: string[]): Promise<Report> {
  const jest = spawn(process.execPath, [scriptOf('jest'), ...args], { cwd: projectRoot, stdio: 'inherit' });
  const [status] = await once(jest, 'exit');
  return { tool: 'jest', hasPassed: status === 0, output: '' };
}

/** The checks of the source use one core at a time, so Jest runs beside them. */
export async function run(jestArgs: string[]): Promise<void> {
  runTool('biome', ['check', '--error-on-warnings']);
  const reports = (await Promise.all([checkTheSource(), runJest(jestArgs)])).flat();
  for (const { output } of reports) process.stdout.write(output);
  const failed = reports.filter(({ hasPassed }) => !hasPassed);
  if (failed.length > 0) throw new Failure(failed.map(({ tool }) => `${tool} failed.`).join('\n'));
}
