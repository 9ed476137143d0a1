import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect } from './arcade';

const run = (command, ...args) => execFileSync(command, args.map(String), { encoding: 'utf8' });

/** A display of its own, with a window manager, seen and worked from outside the app as a person would. */
class Desktop {
  #started = [];
  #displayBefore = process.env.DISPLAY;

  async start(width, height) {
    const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', `${width}x${height}x24`], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.#started.push(server);
    process.env.DISPLAY = `:${String(await once(server.stdout, 'data')).trim()}`;
    this.#started.unshift(spawn('openbox', { stdio: 'ignore' }));
    await expect.poll(() => spawnSync('wmctrl', ['-m']).status).toBe(0);
  }

  stop() {
    for (const child of this.#started) child.kill();
    process.env.DISPLAY = this.#displayBefore;
  }

  idOf(title) {
    return run('wmctrl', '-l')
      .split('\n')
      .find((line) => line.includes(` ${title}`))
      ?.split(' ')[0];
  }

  /** With its title bar and borders. */
  frameOf(title) {
    const id = this.idOf(title);
    const info = run('xwininfo', '-id', id);
    const [x, y, width, height] = ['Absolute upper-left X', 'Absolute upper-left Y', 'Width', 'Height'].map((name) =>
      Number(new RegExp(`${name}: +(-?\\d+)`).exec(info)[1]),
    );
    const [left, right, top, bottom] = run('xprop', '-id', id, '_NET_FRAME_EXTENTS')
      .split('=')[1]
      .split(',')
      .map(Number);
    return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
  }

  isInFrontOf(title, other) {
    const order = run('xprop', '-root', '_NET_CLIENT_LIST_STACKING').match(/0x\w+/g).map(Number);
    return order.indexOf(Number(this.idOf(title))) > order.indexOf(Number(this.idOf(other)));
  }

  get focusedTitle() {
    return spawnSync('xdotool', ['getactivewindow', 'getwindowname'], { encoding: 'utf8' }).stdout.trim();
  }

  clickIn(title, x, y) {
    run('xdotool', 'mousemove', '--window', this.idOf(title), x, y, 'click', 1);
  }

  type(line) {
    run('xdotool', 'type', '--delay', 90, `${line}\r`);
  }

  pressTwice(key) {
    run('xdotool', 'key', '--delay', 400, key, key);
  }

  /** As in `wmctrl -r <title> …`. */
  manage(title, ...args) {
    run('wmctrl', '-i', '-r', this.idOf(title), ...args);
  }

  close(title) {
    run('wmctrl', '-i', '-c', this.idOf(title));
  }
}

export const test = base.extend({
  async desktop({ arcade }, use) {
    base.skip(process.platform !== 'linux', 'It needs Xvfb and a window manager');
    const desktop = new Desktop();
    await use(desktop);
    await arcade.quit();
    desktop.stop();
  },
});
