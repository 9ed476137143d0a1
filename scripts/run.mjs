// The entry point of every npm script. It is plain JavaScript because it must run before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const stamp = new URL('node_modules/.installed-lockfile', root);

/** @returns {void} */
function installWhatIsMissing() {
  const wanted = createHash('sha256')
    .update(readFileSync(new URL('package-lock.json', root)))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.error('Installing packages…');
  // Standard output is left to the task, whose results may be piped. Windows finds npm.cmd only through a shell.
  const install = spawnSync('npm ci --include=dev --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (install.status !== 0) {
    console.error('The packages could not be installed. Check the network connection, then try again.');
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}

installWhatIsMissing();
(await import('tsx/esm/api')).register();

const [task, ...args] = process.argv.slice(2);
const { Failure } = await import('./failure.js');
try {
  const { run } = await import(`./tasks/${task}.ts`);
  await run(args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
