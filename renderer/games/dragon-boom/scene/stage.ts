import Phaser from 'phaser';
import { BoardScene } from './board-scene';
import { STAGE } from './layout';
import type { Palette } from './palettes';
import { paintSprites } from './textures';

/**
 * One Phaser game lasts as long as the page, and is lent to whichever screen shows a board.
 * Destroying one waits for a frame and can leak its canvas; a sleeping one costs nothing.
 */
export const sceneReady = new Promise<BoardScene>((resolve) => {
  const scene = new BoardScene();
  const game = new Phaser.Game({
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
  game.events.once(Phaser.Core.Events.POST_RENDER, () =>
    queueMicrotask(() => {
      game.loop.sleep();
      resolve(scene);
    }),
  );
});

/** Puts the canvas in `host` and keeps it sharp there, until the returned function is called. */
export function lendStage(
  scene: BoardScene,
  host: HTMLElement,
  size: number,
  palette: Palette,
  onShown: () => void,
): () => void {
  const { game } = scene;
  let wantedPixels = 0;

  const redress = async (pixels: number): Promise<void> => {
    wantedPixels = pixels;
    const sprites = await paintSprites(palette, size, pixels / STAGE);
    if (pixels !== wantedPixels) return;
    scene.dress(sprites, size, palette, pixels);
    host.append(game.canvas);
    game.loop.wake();
    onShown();
  };
  const observer = new ResizeObserver(() => void redress(Math.max(1, Math.round(host.clientWidth * devicePixelRatio))));
  // This box also changes when the window moves to a display of another density.
  observer.observe(host, { box: 'device-pixel-content-box' });

  return () => {
    wantedPixels = 0;
    observer.disconnect();
    game.loop.sleep();
    game.canvas.remove();
    scene.undress();
    scene.scale.resize(1, 1);
  };
}
