import { newRun } from '../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { fightOn, fightWell, layOut, makeMove } from '../climber';
import type { Guide, Tour } from '../guide';
import { click } from '../hand';
import { arenaAtTheTop, arenaWith, climbBy } from '../veteran';

async function menu(guide: Guide): Promise<void> {
  await guide.see('arena-menu', 'Magical Arena', '.front');
  await guide.seeHelp('arena');
}

async function ascent(guide: Guide): Promise<void> {
  await guide.see('ascent-gate', 'Choose a fighter', '.ascent-gate');
  await guide.page.getByLabel('Seed').fill('4');
  await guide.press('Begin the climb');
  await guide.see('ascent-first-hand', null, '.ascent-lesson');
  await layOut(guide.page);
  await guide.visit('ascent-laid-out');
  await guide.press('Clear');
  await fightWell(guide.page, newRun({ seed: 4, fighter: 'challenger', rank: 0, locked: [] }));
  await guide.see('ascent-spoils', null, '.ascent-review');
  await guide.takeOffer(0);
  await guide.see('ascent-ways', null, '.ascent-foe i:has-text("health left")');
  await guide.see('ascent-forge', 'Forge a stat', 'h1:text("The forge")');
  await guide.see('ascent-recut', /^Attack/, '.ascent-cut');
  await guide.takeOffer(0);
  await guide.see('ascent-relics', 'Your relics', '.ascent-relic');
  await guide.press('Done');
  await guide.see('ascent-giving-up', 'Give up', 'dialog');
  await guide.press('Climb on', 'Leave the tower');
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

async function higherUp(guide: Guide): Promise<void> {
  await guide.carryOnFrom({ magicalArena: arenaWith(climbBy({ stop: 'event', champion: 'wasp-duchess' }, 5)) });
  await guide.see('ascent-event', 'Magical Arena', '.ascent-tale');
  await guide.press('Leave the tower', 'Back to the hall');
  await guide.carryOnFrom({ magicalArena: arenaWith(climbBy({ stop: 'shop', champion: 'sphinx' }, 8)) });
  await guide.see('ascent-shop', 'Magical Arena', 'h1:text("The pedlar")');
  await guide.press('Go on up');
  await layOut(guide.page);
  await guide.visit('ascent-fight');
  await guide.press('Clear');
  await fightOn(guide.page);
  await guide.see('ascent-ending', null, '.ascent-review :text("Well played")');
  await guide.see('ascent-misplay', 'See the hand', '.ascent-both-ways');
  await guide.press('Done', 'Leave the tower', 'Back to the hall');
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
  legs: [menu, ascent, duels, higherUp, topOfTheTower],
  madeForFastPlay: ['Roll', ...['attack', 'health', 'strength'].flatMap((stat) => [`Less ${stat}`, `More ${stat}`])],
};
