import Phaser from 'phaser';
import { flushSync } from 'react-dom';
import { interrupt } from '../../../../platform/interruptions';
import { Observable } from '../../../../platform/observable';
import type { Palette } from '../content/palettes';
import type { Board } from '../rules/board-parts';
import { BoardScene } from './board-scene';
import { CANVAS } from './layout';
import { paintSprites } from './textures';

/**
 * One Phaser game is lent to whichever screen shows a board: destroying one waits for a frame and can leak its canvas.
 * Its own loop sleeps, since the scene chooses its frames. Null while it starts, and while one that has lost its
 * graphics is being replaced.
 */
export const boardScene = new Observable<BoardScene | null>(null);

function boot(type: number): Promise<void> {
  const scene = new BoardScene();
  const game = new Phaser.Game({
    type,
    width: 1,
    height: 1,
    parent: null,
    transparent: true,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    // Phaser would keep the keys that it captures from every other screen.
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    scene,
  });
  return new Promise((resolve) => {
    game.events.once(Phaser.Core.Events.POST_RENDER, () =>
      queueMicrotask(() => {
        game.loop.sleep();
        for (const loss of ['webglcontextlost', 'contextlost'])
          game.canvas.addEventListener(loss, () => replace(game), { once: true });
        boardScene.value = scene;
        resolve();
      }),
    );
  });
}

/** A lost context may never be given back, so the board does not wait for it: Canvas draws the same scene. */
function replace(lost: Phaser.Game): void {
  interrupt();
  // The screen gives the canvas back, and stops its clock, before the game is taken away.
  flushSync(() => {
    boardScene.value = null;
  });
  lost.destroy(true);
  lost.loop.wake();
  void boot(Phaser.CANVAS);
}

export const phaserReady = boot(Phaser.AUTO);

/** Puts the canvas in `host` and keeps it sharp there, until the returned function is called. */
export function lendCanvas(
  scene: BoardScene,
  host: HTMLElement,
  start: Board,
  palette: Palette,
  onShown: () => void,
): () => void {
  const { game } = scene;
  let wantedPixels = 0;
  let nextFrame = 0;

  const play = (): void => {
    cancelAnimationFrame(nextFrame);
    nextFrame = requestAnimationFrame(play);
    scene.advance();
  };
  const redress = async (pixels: number): Promise<void> => {
    wantedPixels = pixels;
    const sprites = await paintSprites(palette, start, pixels / CANVAS);
    if (pixels !== wantedPixels) return;
    scene.dress(sprites, start.size, palette, pixels);
    host.append(game.canvas);
    play();
    onShown();
  };
  const observer = new ResizeObserver(() => void redress(Math.max(1, Math.round(host.clientWidth * devicePixelRatio))));
  // This box also changes when the window moves to a display of another density.
  observer.observe(host, { box: 'device-pixel-content-box' });

  return () => {
    wantedPixels = 0;
    observer.disconnect();
    cancelAnimationFrame(nextFrame);
    game.canvas.remove();
    scene.undress();
    scene.scale.resize(1, 1);
  };
}
