import { bugReport } from '../../../main/bug-report';

const HOME = 'C:\\Users\\Zoë O’Neil';
const SECRETS = {
  folders: { data: `${HOME}\\AppData\\Roaming\\Dragon Arcade`, app: `${HOME}\\AppData\\Local\\app.asar`, home: HOME },
  names: ['Kit', 'Kit (2)', '<b>雪</b>', 'Zoë O’Neil'],
};
const STAMP = '[2027-01-18 10:00:00.000] [error] ';
const reported = (line, secrets = SECRETS) => bugReport([], STAMP + line, secrets).split(STAMP)[1];

test.each([
  [`open '${SECRETS.folders.data}\\hoard.json'`, "open '<data>\\hoard.json'"],
  [`path: '${SECRETS.folders.data.replaceAll('\\', '\\\\').toLowerCase()}',`, "path: '<data>',"],
  [
    'at f (file:///C:/Users/Zo%C3%AB%20O%E2%80%99Neil/AppData/Local/app.asar/a.js:1:2)',
    'at f (file:///<app>/a.js:1:2)',
  ],
  [`open '${HOME}\\OneDrive - Her Firm\\Room.txt' failed`, "open '<path>' failed"],
  ["rename 'D:\\Sam's worlds\\a' -> '\\\\nas\\sam\\b'", "rename '<path>' -> '<path>'"],
  ['no folder /media/sam/My Heist', 'no folder <path>'],
  ['KIT, Kit (2) and <b>雪</b> in the kitchen', '<name>, <name> and <name> in the kitchen'],
  ['at g (app://arcade/assets/index.js:3:4)', 'at g (app://arcade/assets/index.js:3:4)'],
])('%s is reported as %s', (logged, expected) => {
  expect(reported(logged)).toBe(expected);
});

test('it holds the facts and the last five entries, each cut short', () => {
  const stack = '\r\n    at f'.repeat(50);
  const log = [1, 2, 3, 4, 5, 6, 7].map((nth) => `${STAMP}Fault ${nth}${stack}\r\n`).join('');
  const report = bugReport(['Dragon Arcade 1.0.0'], log, SECRETS);
  expect(report.match(/^Dragon Arcade 1.0.0|Fault \d/g)).toEqual([
    'Dragon Arcade 1.0.0',
    ...[3, 4, 5, 6, 7].map((nth) => `Fault ${nth}`),
  ]);
  expect(report.split('\n')).toHaveLength(3 + 5 * 12);
  expect(bugReport([], '', SECRETS)).toContain('No errors');
});
