import { spawnSync } from 'node:child_process';
import { projectFile } from '../renderer/games/jewel-thief/worlds';
import { scratchFolder } from './folders';

export function cli(args, input = '', home = scratchFolder()) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [projectFile('scripts', 'run.mjs'), 'cli', ...args], {
    input,
    env: { ...process.env, HOME: home, USERPROFILE: home },
    encoding: 'utf8',
  });
  return {
    status,
    stdout,
    stderr,
    objects: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}
