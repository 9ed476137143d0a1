import { fightOn, makeMove } from '../climber';
import type { Guide, Tour } from '../guide';
import { click } from '../hand';
import { arenaAtTheTop } from '../veteran';

async function menu(guide: Guide): Promise<void> {
  await guide.see('arena-menu', 'Magical Arena', '.arena-menu');
  await guide.seeHelp('arena');
}

async function ascent(guide: Guide): Promise<void> {
  await guide.see('ascent-gate', 'The Ascent', '.ascent-gate');
  await guide.page.getByLabel('Seed').fill('4');
  await guide.press('Begin the climb');
  await guide.see('ascent-first-round', 'Die 2', '.ascent-slot .arena-die');
  await fightOn(guide.page);
  await guide.see('ascent-spoils', null, '.ascent-review');
  await guide.takeOffer(0);
  await guide.see('ascent-ways', null, '.ascent-tower');
  await guide.see('ascent-forge', 'Forge one stat', '.ascent-rule');
  await guide.press(/^Attack/);
  await guide.see('ascent-fight', 'Die 1', '.ascent-slot .arena-die');
  await guide.see('ascent-relics', 'Your relics', '.ascent-relic');
  await guide.press('Done');
  await fightOn(guide.page);
  while (!(await guide.page.locator('.ascent-ending').isVisible())) {
    for (const offer of [0, 2]) await guide.takeOffer(offer);
    await fightOn(guide.page);
  }
  await guide.visit('ascent-ending');
  await guide.press('Leave the tower');
}

async function duels(guide: Guide): Promise<void> {
  await guide.see('arena-form', /^Duel/, '.arena-odds-bar');
  await guide.page.getByLabel('Seed').fill('8');
  await guide.press(/^Fight/);
  for (let roll = 0; roll < 7; roll++) await click(guide.page.getByRole('button', { name: 'Roll' }));
  await guide.visit('arena-fight');
  await guide.press('Leave the fight');
  await guide.see('arena-resumed', 'Continue the fight', '.arena-dice');
  await guide.see('arena-result', 'Skip to the end', '.down');
  await guide.press('Leave the fight');
  await guide.see('arena-gauntlet', 'The Gauntlet', '.arena-points');
  await guide.page.getByRole('slider', { name: 'Points on attack' }).press('End');
  await guide.see('arena-champion', 'Commit and fight', '.arena-comparison');
  await guide.press('Leave the fight', 'Back to the hall');
}

async function topOfTheTower(guide: Guide): Promise<void> {
  const { magicalArena, winningBlow } = arenaAtTheTop();
  await guide.carryOnFrom({ magicalArena });
  await guide.see('ascent-top', 'Magical Arena', '.ascent-table');
  await makeMove(guide.page, winningBlow);
  await guide.see('ascent-victory', null, '.ascent-ending');
  await guide.press('Leave the tower', 'Back to the hall');
  await guide.seeRecords('arena', 'Magical Arena', '.arena-roll');
}

export const ARENA_TOUR: Tour = {
  name: 'magical-arena',
  legs: [menu, ascent, duels, topOfTheTower],
  madeForFastPlay: ['Roll', ...['attack', 'health', 'strength'].flatMap((stat) => [`Less ${stat}`, `More ${stat}`])],
};
