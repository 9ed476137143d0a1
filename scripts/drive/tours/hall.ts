import type { Guide, Tour } from '../guide';
import { records } from '../records';

async function hall(guide: Guide): Promise<void> {
  await guide.see('hall', null, '.doors');
  for (const [name, sign] of [
    ['Settings', '.key-bindings'],
    ['About', '.about'],
  ] as const) {
    await guide.see(name.toLowerCase(), name, sign);
    await guide.press('Done');
  }
  await guide.seeHelp('hall');
  await records(guide, 'new');
  await guide.press('Change player');
  await guide.see('new-player', 'Add a player', '.portraits');
  await guide.see('player-added', /^Add$/, 'text=Play as Player 2?');
  await guide.see('players', 'Not now', '.players li:nth-child(3)');
  await guide.see('remove-player', 'Remove Player 2', 'dialog dialog');
  await guide.see('player-removed', 'Remove them', '.removed-player');
  await guide.press('Done');
}

export const HALL_TOUR: Tour = {
  name: 'hall',
  legs: [hall],
  madeForFastPlay: [],
};
