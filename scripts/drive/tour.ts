import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { canPop } from '../../renderer/games/dragon-boom/common/rules/board';
import { projectRoot } from '../setup/tools';
import { BoomPlayer } from './boom-player';
import { fightOn } from './climber';
import { Guide, type Hand, type Visit } from './guide';
import { click } from './hand';
import { calendar, laterOn, records } from './tour-of-days';
import { fightToTheCampfire } from './traveller';

async function hall(guide: Guide): Promise<void> {
  await guide.see('hall', null, '.doors');
  for (const [name, sign] of [
    ['Settings', '.key-bindings'],
    ['About', '.about'],
  ] as const) {
    await guide.see(name.toLowerCase(), name, sign);
    await guide.press('Done');
  }
  await records(guide, 'new');
  await guide.press('Change player');
  await guide.see('new-player', 'Add a player', '.portraits');
  await guide.press(/^Add$/);
  await guide.see('players', null, '.players li:nth-child(3)');
  await guide.see('remove-player', 'Remove Player 2', 'dialog dialog');
  await guide.see('player-removed', 'Remove them', '.removed-player');
  await guide.press('Done');
}

async function dragonBoom(guide: Guide): Promise<void> {
  await guide.see('boom-menu', 'Dragon Boom', '.boom-bunch');
  await guide.seeHelp('boom');
  await guide.see('boom-ready', 'Start', '.hearts');
  await guide.see('boom-levels', 'Choose a level', '.boom-levels');
  await guide.see('boom-rule', 'Medium', '.lessons');
  await guide.press('Start the clock');
  const player = await BoomPlayer.atTheBoard(guide.page);
  await player.fire(player.solution.slice(0, 1));
  await player.aimAt(player.solution[1] ?? 0);
  await guide.visit('boom-round');
  await guide.see('boom-pause', 'Pause or leave', 'dialog');
  await guide.press('Resume');
  await BoomPlayer.atTheBoard(guide.page);
  await player.fire(player.solution.slice(1));
  await guide.see('boom-win', null, '.stars .lit');

  for (let loss = 0; loss < 3; loss++) {
    await guide.press('Next board');
    const loser = await BoomPlayer.atTheBoard(guide.page);
    await loser.fire([loser.board.darts.findIndex((_, slot) => !canPop(loser.board, slot))]);
  }
  await guide.see('boom-lose', null, '.boom-result');
  await guide.see('boom-lockout', 'Continue', '.boom-clock');
  await guide.see('boom-practice', 'Practice', '.boom-board:focus');
  await guide.press('Leave practice');
  await guide.see('boom-daily', 'Daily board', '.boom-board:focus');
  await guide.press('Leave the daily board');

  await guide.press('The Lantern Road', /^Board 1,/);
  await guide.see('boom-road-board', null, '.boom-board:focus');
  const walker = await BoomPlayer.atTheBoard(guide.page);
  await walker.fire(walker.solution);
  await guide.see('boom-road-cleared', null, '.boom-coach .stars');
  await guide.see('boom-road', 'Back to the map', '.boom-map');
  await guide.press('Main menu', 'Back to the hall');
}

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
  await guide.see('thief-share', 'Share this world', '.thief-share');
  await guide.press('Cancel', 'Back to the worlds', 'Take The Harbour Museum off this list');
  await guide.see('thief-one-world', null, '.thief-folder:only-child');
  await guide.see('thief-storeroom', 'Storeroom', '.thief-storeroom li');
  await guide.press('Close');
  await guide.press('Back to the hall');
}

async function journey(guide: Guide): Promise<void> {
  await guide.see('journey-first-turn', 'Set out', '.journey-lesson');
  await guide.see('journey-targets', 'Shoot…', '.journey-aiming');
  await guide.page.getByRole('radio', { name: 'Fast' }).check();
  await guide.press(/^Wolf/);
  await fightToTheCampfire(guide.page);
  await guide.visit('journey-camp');
  for (const offer of [0, 1, 2]) await guide.takeOffer(offer);
  await guide.see('journey-fork', null, '.journey-pack');
  await guide.see('journey-fight', 'The perilous way', '.journey-monster');
  await guide.see('journey-afterwards', 'Leave the Quest', '.quest-seat');
}

async function herosQuest(guide: Guide): Promise<void> {
  const { page } = guide;
  await guide.see('quest-setup', 'Hero’s Quest', '.quest-seat');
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
  await journey(guide);
  await guide.press('Back to the hall');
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

async function magicalArena(guide: Guide): Promise<void> {
  await guide.see('arena-menu', 'Magical Arena', '.arena-menu');
  await guide.seeHelp('arena');
  await ascent(guide);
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

/** Walks a first launch through every screen. Its data folder needs the `tourFiles`. */
export async function tour(page: Page, visit: Visit, hand: Hand = click): Promise<void> {
  const guide = new Guide(page, visit, hand);
  for (const part of [hall, dragonBoom, jewelThief, herosQuest, magicalArena, calendar, laterOn]) await part(guide);
}

/** The files that a data folder needs for the tour, by name. */
export function tourFiles(settings: object): Record<string, string> {
  const stored = (data: unknown): string => JSON.stringify({ version: 1, data });
  return {
    'worlds.json': stored(['starter', 'heist'].map((world) => path.join(projectRoot, 'data', world))),
    'settings.json': stored(settings),
  };
}
