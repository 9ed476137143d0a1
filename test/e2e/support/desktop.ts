import { execFileSync, spawnSync } from 'node:child_process';
import { test as base } from './arcade';
import { openDisplay } from './display';

const run = (command, ...args) => execFileSync(command, args.map(String), { encoding: 'utf8' });

/** A display of its own, with a window manager, seen and worked from outside the app as a person would. */
class Desktop {
  #close;

  async start(width, height) {
    this.#close = await openDisplay(width, height);
  }

  stop() {
    this.#close?.();
  }

  idOf(title) {
    // It fails if a window closes while it lists them.
    const listing = spawnSync('wmctrl', ['-l'], { encoding: 'utf8' });
    return (listing.status === 0 ? listing.stdout : run('wmctrl', '-l'))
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
