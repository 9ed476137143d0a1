import type { Guide, Tour } from '../guide';
import { fightToTheCampfire, fightToTheEnd } from '../traveller';
import { questAtTheSummit } from '../veteran';

async function match(guide: Guide): Promise<void> {
  const { page } = guide;
  await guide.see('quest-menu', 'Hero’s Quest', '.front');
  await guide.seeHelp('journey');
  await guide.see('quest-setup', 'A match', '.quest-seat');
  await guide.seeHelp('quest');
  for (const person of await page.getByRole('radio', { name: 'Person' }).all()) await person.check();
  await page.getByLabel('Seed').fill('11');
  await guide.press(
    'Begin the match',
    'Shoot Barbarian',
    'Heal Ranger',
    'Chop Ranger',
    'Shoot Barbarian',
    'Heal Barbarian',
    'Chop Ranger',
    'Shoot Barbarian',
  );
  await guide.visit('quest-match');
  await guide.press('Leave the match');
  await guide.see('quest-replace', 'New match', 'dialog');
  await guide.press('Keep it', 'Continue');
  await page.locator('.quest-actions').waitFor();
  // Another key between two presses makes each a gesture of its own.
  while (await page.locator('.quest-actions').isVisible()) await page.keyboard.press('Shift+Enter');
  await guide.see('quest-summary', null, '.run-summary');
  await guide.see('quest-replay', 'Step through', '[type=range]');
  await guide.press('Leave the match');
  await guide.see('quest-afterwards', null, '.quest-seat');
}

async function journey(guide: Guide): Promise<void> {
  await guide.press('Back to the crossroads');
  await guide.see('journey-setup', 'Choose the party', '.quest-seat');
  await guide.page.getByRole('radio', { name: 'One player' }).check();
  await guide.see('journey-first-turn', 'Set out', '.journey-lesson');
  await guide.see('journey-targets', 'Shoot…', '.journey-aiming');
  await guide.page.getByRole('radio', { name: 'Fast' }).check();
  await guide.press(/^Wolf/);
  await fightToTheCampfire(guide.page);
  await guide.visit('journey-camp');
  for (const offer of [0, 1, 2]) await guide.takeOffer(offer);
  await guide.see('journey-fork', null, 'text=The way forks');
  await guide.see('journey-boasts', 'The perilous way', '.monster');
  for (const offer of [0, 0, 0]) await guide.takeOffer(offer);
  await guide.see('journey-fight', null, '.quest-actions');
  await guide.see('journey-afterwards', 'Leave the Quest', '.front');
  await guide.press('Back to the hall');
}

async function summit(guide: Guide): Promise<void> {
  await guide.carryOnFrom({ herosQuest: questAtTheSummit() });
  await guide.see('journey-summit', 'Hero’s Quest', '.journey-camp');
  await guide.see('journey-last-fight', 'Draw swords', '.quest-actions');
  await fightToTheEnd(guide.page);
  await guide.visit('journey-ending');
  await guide.press('Done', 'Back to the hall');
  await guide.seeRecords('quest', 'Hero’s Quest', '.quest-roll');
}

export const QUEST_TOUR: Tour = {
  name: 'heros-quest',
  legs: [match, journey, summit],
  madeForFastPlay: ['Next move', 'Previous move'],
};
