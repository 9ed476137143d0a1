import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';

export const LODGE = {
  'Room.txt': `R1%F1%Gate%An iron gate.%R2,-1,-1,-1%0
R2%F1%Kennel%Straw <b>everywhere</b>.%R3,R1,-1,-1%0
R3%F1%Stairs%A riddle is carved here.%R4,R2,-1,-1%0
R4%F2%Landing%A safe place.%R5,R3,-1,-1%1
R5%F2%Vault%The end.%-1,R4,-1,-1%0`,
  'item.txt': 'I1%Club%Stout.%weapon%5%1%R1',
  'puzzles.txt': 'P1%Riddle%R3%Six sevens?%42%Right.%The carving fades.%2\nP2%Safe%R5%The word?%open%Done.%Stuck.%3',
  'Character.txt': 'C1%Hound%Monster%A hound growls.%N/A%The hound flees.%The hound wins.%10%20%R2',
};

/** Writes a world's folder, and lists it as opened before. */
export function plantWorld(arcade, files = LODGE) {
  const folder = path.join(arcade.scratch, 'Lodge');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  arcade.write('worlds.json', JSON.stringify({ version: 1, data: [folder] }));
  return folder;
}

export function plantArchive(arcade, name, files) {
  const packed = Object.entries(files).map(([file, text]) => [file, strToU8(text)]);
  writeFileSync(path.join(arcade.scratch, name), zipSync(Object.fromEntries(packed)));
  return path.join(arcade.scratch, name);
}

export async function say(page, ...lines) {
  for (const line of lines) {
    await page.getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
  }
}

export async function openMap(arcade, command = 'read map') {
  const opening = arcade.app.context.waitForEvent('page');
  await say(arcade.page, command);
  return opening;
}
