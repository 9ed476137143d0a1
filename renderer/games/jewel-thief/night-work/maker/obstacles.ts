import { at } from '../../../../core/lists';
import type { Obstacle } from '../content/place';
import { obstacleBrief } from '../text/brief';
import { isOutside } from './building';
import { FLAGS, IDS } from './ids';
import type { Sheet } from './sheet';

/** Two flags that take turns for ever, beginning with the first. */
function addCycle(sheet: Sheet, phases: [flag: string, turns: number, atItsEnd: string][]): void {
  sheet.add('event', `in ${sheet.id(sheet.scheme.start)}`, '', `set ${at(phases, 0)[0]}`);
  for (const [place, [flag, turns, text]] of phases.entries())
    sheet.add('timer', flag, turns, text, [`clear ${flag}`, `set ${at(phases, 1 - place)[0]}`]);
}

/** Writes the records of what sets a kind of place apart. */
export function addObstacle(sheet: Sheet, obstacle: Obstacle): void {
  const { house, start, vault, ways, loot, rounds, awkward } = sheet.scheme;
  sheet.add('intro', obstacleBrief(sheet, obstacle));
  switch (obstacle.kind) {
    case 'glass':
      return sheet.add('event', IDS.prize, obstacle.told, `noise ${sheet.id(vault)}`);
    case 'shutter':
      sheet.add('when', IDS.prize, obstacle.told);
      for (const exit of house.exits.filter(({ to }) => to === start))
        sheet.add('seal', ...sheet.exit(exit), IDS.prize, obstacle.shut);
      return;
    case 'latches':
      for (const door of awkward) sheet.add('oneway', ...sheet.exit(door), obstacle.told);
      return;
    case 'relief':
      sheet.add('when', IDS.prize, obstacle.told);
      for (const [number, round] of rounds.entries())
        if (round.length > 1) sheet.add('round', `C${number + 1}`, IDS.prize, round.toReversed().map(sheet.id));
      return;
    case 'tunnels': {
      const lit = [...ways.map(({ remedy }) => remedy), ...loot];
      const dark = house.cells.filter((cell) => !isOutside(cell) && !lit.includes(cell));
      sheet.add('dark', dark.map(sheet.id), FLAGS.tunnel);
      return addCycle(sheet, [
        [FLAGS.daylight, 9, obstacle.told[0]],
        [FLAGS.tunnel, 3, obstacle.told[1]],
      ]);
    }
    case 'revolve':
      for (const [place, door] of awkward.entries())
        sheet.add('lock', ...sheet.exit(door), at(FLAGS.scenes, place), obstacle.shut);
      return addCycle(sheet, [
        [FLAGS.scenes[0], 3, obstacle.told[0]],
        [FLAGS.scenes[1], 3, obstacle.told[1]],
      ]);
  }
}
