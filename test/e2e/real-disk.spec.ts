import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test as base, expect } from './support/arcade';
import { say } from './support/thief';

const MEGABYTES = 16;
const succeeds = (command, ...args) => spawnSync(command, args).status === 0;

/** Moves the data folder onto a small disk of its own, and leaves one save there. */
const test = base.extend({
  async disk({ arcade }, use) {
    const root = path.join(arcade.scratch, 'disk');
    mkdirSync(root);
    base.skip(!succeeds('mount', '-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', root), 'It needs to mount a disk');
    const filler = path.join(root, 'filler');
    try {
      arcade.dataFolder = path.join(root, 'data');
      mkdirSync(arcade.dataFolder);
      await arcade.start();
      await arcade.press('Master Jewel Thief', 'Begin the heist');
      await say(arcade.page, 'save early');
      await expect(arcade.page.getByRole('log')).toContainText('Saved as “early”');
      await arcade.quit();

      await use({
        fill: () => expect(() => writeFileSync(filler, Buffer.alloc(MEGABYTES * 2 ** 20))).toThrow('ENOSPC'),
        makeRoom: () => rmSync(filler),
        makeReadOnly: () => expect.poll(() => succeeds('mount', '-o', 'remount,ro', root)).toBe(true),
      });
    } finally {
      await arcade.quit();
      succeeds('umount', '--lazy', root);
    }
  },
});

async function expectPlayWithoutSaving(arcade, reason) {
  const before = arcade.read('worlds/heist/early.txt');
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief');
  await say(page, 'take all', 'save late', 'load early');
  await expect(page.getByRole('log')).toContainText(new RegExp(`late.txt could not be stored: ${reason}.*Loaded`));
  await expect(page.getByRole('log')).not.toContainText(/save late.*Saved/);
  await expect(page.getByRole('alert').first()).toContainText(reason);
  expect(arcade.read('worlds/heist/early.txt')).toBe(before);
}

test('on a full disk the game opens, plays, and saves again once there is room', async ({ arcade, disk }) => {
  disk.fill();
  await expectPlayWithoutSaving(arcade, 'the disk is full');
  disk.makeRoom();
  await say(arcade.page, 'save late');
  await expect(arcade.page.getByRole('log')).toContainText('Saved as “late”');
});

test('on a read-only disk the game opens, plays, and loads its saves', async ({ arcade, disk }) => {
  await disk.makeReadOnly();
  await expectPlayWithoutSaving(arcade, 'the disk is read-only');
});
