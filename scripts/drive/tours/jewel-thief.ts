import { readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../setup/tools';
import type { Guide, Tour } from '../guide';

function routeIn(...parts: string[]): string[] {
  return readFileSync(path.join(projectRoot, 'test', 'fixtures', 'walkthroughs', ...parts), 'utf8')
    .trim()
    .split(/\r?\n/);
}

async function jewelThief(guide: Guide): Promise<void> {
  const { page } = guide;
  const route = routeIn('ghost.txt');
  const say = async (...lines: string[]): Promise<void> => {
    await page.getByLabel('Command').focus();
    for (const line of lines) {
      await page.keyboard.insertText(line);
      await page.keyboard.press('Enter');
    }
  };
  const visitMap = async (name: string): Promise<void> => {
    const opening = page.context().waitForEvent('page');
    await say('read map');
    const map = await opening;
    await map.locator('[data-here]').waitFor();
    await guide.visit(name, map);
    await map.close();
  };
  await guide.see('thief-worlds', 'Master Jewel Thief', '.thief-heist');
  await guide.seeHelp('thief');
  await guide.see('thief-opening', 'Begin the heist', '.thief-page');
  await say('take all');
  await guide.see('thief-dropped', /^Drop .*Letter/i, '.thief-at-hand .take');
  await say('undo', 'undo');
  while (route.length > 0 && !(await page.locator('.thief-puzzle').isVisible())) await say(...route.splice(0, 1));
  await guide.visit('thief-puzzle');
  await guide.see('thief-hint', 'Hint', '.hint');
  await say(...route.splice(0, 60));
  await guide.see('thief-saves', 'Saves', '.thief-saves li');
  await guide.see('thief-delete', 'Delete checkpoint', 'dialog + dialog');
  await guide.press('Keep it', 'Close');

  await visitMap('thief-map');
  await say(...route);
  await guide.see('thief-ending', null, '.thief-ending');
  await guide.press('Finish');

  const voyage = routeIn('second-heist', 'unseen.txt');
  await guide.see('thief-kit', 'Go aboard', '.thief-topics');
  await say(...voyage.splice(0, 6));
  await guide.visit('thief-stealth');
  await say(...voyage.splice(0, 40));
  await visitMap('thief-patrols');
  await say(...voyage);
  await guide.see('thief-challenges', null, '.thief-ending');
  await guide.press('Finish');
  await guide.see('thief-workshop', 'Workshop for The Harbour Museum', '.thief-verdict.winnable');
  await guide.see('thief-door', /^North/, '.workshop-form select');
  await guide.see('thief-dependents', 'Wall it up', '.workshop-dependents :text-is("Wall it up")');
  await guide.press('Keep it');
  await page.getByRole('radio', { name: 'Text' }).check();
  await guide.see('thief-text', null, '.cm-content');
  await guide.see('thief-share', 'Share this world', '.thief-share');
  await guide.press('Cancel', 'Back to the worlds');
  await guide.see('thief-new-world', 'New world', '.thief-starts');
  await guide.press('Close', 'Take The Harbour Museum off this list');
  await guide.see('thief-one-world', null, '.thief-folder:only-child');
  await guide.see('thief-storeroom', 'Storeroom', '.thief-storeroom li');
  await guide.press('Close');
  await guide.press('Back to the hall');
  await guide.seeRecords('thief', 'Master Jewel Thief', '.thief-case');
}

export const THIEF_TOUR: Tour = {
  name: 'jewel-thief',
  legs: [jewelThief],
  madeForFastPlay: ['More of the story', 'Redo', 'Undo', 'Wait', 'Zoom in', 'Zoom out'],
};
