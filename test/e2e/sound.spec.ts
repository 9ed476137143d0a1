import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { AMBIENCES, PIECES } from '../../renderer/core/soundscape';
import { click } from '../../scripts/drive/hand';
import { projectRoot } from '../../scripts/setup/tools';
import { RATE, samplesIn } from '../../scripts/sound/signal';
import { expect, test } from './support/arcade';
import { peakHeard, startListening } from './support/listening';

const FOLDER = path.join(projectRoot, 'assets', 'sound');
const [AUDIBLE, SILENT] = [0.01, 0.0001];
const LOUDEST = JSON.stringify({ version: 1, data: { volume: 100, musicVolume: 100, effectsVolume: 100 } });

const expectSound = (page) => expect.poll(() => peakHeard(page)).toBeGreaterThan(AUDIBLE);
const expectSilence = (page) => expect.poll(() => peakHeard(page)).toBeLessThan(SILENT);
const slide = (page, name, percent) => page.getByRole('slider', { name }).fill(String(percent));

/** A decoded piece is some 27 MB, so the code that measures it goes to the page, and only its readings come back. */
async function lend(page, name, ...file) {
  const lib = { entry: path.join(projectRoot, ...file), name, formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  await page.evaluate(`${output[0].code}; window.${name} = ${name}; null`);
}

/** As the app's own decoder hears it. */
function readingsOf(page, name, margin) {
  return page.evaluate(
    async ([base64, rate, margin]) => {
      const bytes = Uint8Array.fromBase64(base64);
      const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer);
      const sound = Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
      const { loudness, peak, seamStep } = window.soundMeter;
      return {
        seconds: (buffer.length - 2 * margin) / rate,
        loudness: loudness(sound),
        peak: peak(sound),
        seamStep: seamStep(sound, margin),
      };
    },
    [readFileSync(path.join(FOLDER, `${name}.opus`), 'base64'), RATE, margin],
  );
}

test('sound reaches the output, and mute and each slider act on it', async ({ arcade }) => {
  arcade.write('settings.json', LOUDEST);
  const page = await arcade.start();
  await startListening(page);
  await expectSound(page);
  // Longer than what a stream has decoded when it begins.
  await page.waitForTimeout(4500);
  expect(await peakHeard(page)).toBeGreaterThan(AUDIBLE);

  await arcade.press('Settings');
  const mute = page.getByRole('switch', { name: 'Mute' });
  for (const [silence, restore] of [
    [() => click(mute), () => click(mute)],
    [() => click(mute), () => slide(page, 'Volume', 95)],
    [() => slide(page, 'Volume', 0), () => slide(page, 'Volume', 100)],
    [() => slide(page, 'Music', 0), () => slide(page, 'Music', 100)],
  ]) {
    await silence();
    await expectSilence(page);
    await restore();
    await expectSound(page);
  }

  // With no music, what is left in the lane outside Tarry House is its ambience.
  await slide(page, 'Music', 0);
  await arcade.press('Done', 'Master Jewel Thief', 'Begin the heist', 'Settings');
  await page.waitForTimeout(2500);
  await expectSound(page);
  await slide(page, 'Effects', 20);
  await expect.poll(() => peakHeard(page)).toBeLessThan(AUDIBLE);
  expect(await peakHeard(page)).toBeGreaterThan(SILENT);
  await slide(page, 'Effects', 0);
  await expectSilence(page);
});

test('the music stops while the window is minimised', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const page = await arcade.start();
  await startListening(page);
  await expectSound(page);
  await arcade.withWindow((window) => window.minimize());
  await expectSilence(page);
  await arcade.withWindow((window) => window.restore());
  await expectSound(page);
});

test('a streamed loop is its whole file to the sample, across its seam and after a stall', async ({ arcade }) => {
  const page = await arcade.start();
  await lend(page, 'streaming', 'test', 'e2e', 'support', 'streaming.ts');
  for (const name of ['music/arena', 'music/arena-tension', 'ambience/rain']) {
    const { seconds, silentSeconds, largestError } = await page.evaluate(
      (base64) => window.streaming.compared(Uint8Array.fromBase64(base64)),
      readFileSync(path.join(FOLDER, `${name}.opus`), 'base64'),
    );
    expect(seconds, name).toBeGreaterThan(15);
    expect(silentSeconds, name).toBeCloseTo(1.5, 1);
    expect(largestError, name).toBeLessThan(0.0001);
  }
});

test('every effect at once, over the music and at full volume, does not clip', async ({ arcade }) => {
  arcade.write('settings.json', LOUDEST);
  const page = await arcade.start();
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof DynamicsCompressorNode) window.effectsBus = this;
      return connect.call(this, target, ...rest);
    };
  });
  await startListening(page);
  await expectSound(page);
  const effects = readdirSync(path.join(FOLDER, 'effects')).map((name) =>
    readFileSync(path.join(FOLDER, 'effects', name), 'base64'),
  );
  const largest = await page.evaluate(async (files) => {
    const { context } = window.effectsBus;
    const buffers = await Promise.all(files.map((file) => context.decodeAudioData(Uint8Array.fromBase64(file).buffer)));
    const when = context.currentTime + 0.1;
    for (const buffer of buffers) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(window.effectsBus);
      source.start(when);
    }
    const samples = new Float32Array(window.meter.fftSize);
    let most = 0;
    while (context.currentTime < when + 1) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      window.meter.getFloatTimeDomainData(samples);
      most = samples.reduce((so, sample) => Math.max(so, Math.abs(sample)), most);
    }
    return most;
  }, effects);
  expect(largest).toBeGreaterThan(0.5);
  expect(largest).toBeLessThan(1);
});

test('the pieces are a minute long and equally loud, and no loop clicks at its seam', async ({ arcade }) => {
  test.setTimeout(180_000);
  const page = await arcade.start();
  await lend(page, 'soundMeter', 'scripts', 'sound', 'meter.ts');
  const loops = [
    ...PIECES.map((name) => [`music/${name}`, -23, 60]),
    ...PIECES.filter((name) => !['hall', 'study'].includes(name)).map((name) => [`music/${name}-tension`, -25, 60]),
    ...AMBIENCES.map((name) => [`ambience/${name}`, -34, 15]),
  ];
  for (const [name, lufs, seconds] of loops) {
    const readings = await readingsOf(page, name, samplesIn(0.5));
    expect.soft(readings.seconds, name).toBeGreaterThanOrEqual(seconds);
    expect.soft(readings.loudness, name).toBeCloseTo(lufs, 0);
    expect.soft(readings.peak, name).toBeLessThan(-6);
    expect.soft(readings.seamStep, name).toBeLessThan(1);
  }
});
