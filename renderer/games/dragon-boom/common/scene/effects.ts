import type Phaser from 'phaser';
import { range } from '../../../../core/lists';
import type { Paint } from '../content/palettes';
import { moved, type Vector } from '../rules/geometry';

export type Pen = Phaser.GameObjects.Graphics;

/** The gap between one balloon of a chain bursting and the next. */
export const RIPPLE_MS = 60;
export const BURST_MS = 480;
const SHREDS = 11;
const WIND = 0x9af5ea;
const DOT_GAP = 24;

export const inkOf = (hex: string): number => Number.parseInt(hex.slice(1), 16);

/** A flash, a ring and falling shreds, at `progress` from 0 to 1. */
export function drawBurst(
  pen: Pen,
  centre: Vector,
  width: number,
  paint: Pick<Paint, 'light' | 'body'>,
  progress: number,
): void {
  const spread = 1 - (1 - progress) ** 3;
  const fade = 1 - progress;
  pen.fillStyle(0xfff6d8, fade ** 5).fillCircle(centre.x, centre.y, width * (0.3 + 0.2 * spread));
  pen
    .lineStyle(width * 0.07 * fade, inkOf(paint.light), fade)
    .strokeCircle(centre.x, centre.y, width * (0.3 + 0.4 * spread));

  for (const shred of range(SHREDS)) {
    const angle = shred * 2.4 + centre.x + centre.y;
    const { x, y } = moved(
      centre,
      { x: Math.cos(angle), y: Math.sin(angle) },
      width * spread * (0.45 + (shred % 4) * 0.15),
    );
    const fallen = y + width * 0.45 * progress ** 2;
    const spin = angle + progress * 7;
    const [dx, dy] = [Math.cos(spin) * width * 0.1, Math.sin(spin) * width * 0.1];
    pen.fillStyle(inkOf(shred % 3 ? paint.body : paint.light), Math.min(1, 2 * fade));
    pen.fillTriangle(x + dx, fallen + dy, x - dx, fallen - dy, x - dy * 0.8, fallen + dx * 0.8);
  }
}

/** Dots that march from one point to another as `phase` grows. */
export function drawDots(pen: Pen, from: Vector, to: Vector, ink: number, phase: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const heading = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  pen.fillStyle(ink, 0.9);
  for (let along = phase % DOT_GAP; along < length; along += DOT_GAP) {
    const { x, y } = moved(from, heading, along);
    pen.fillCircle(x, y, 4.5);
  }
}

/** Corner brackets round a square. */
export function drawBrackets(pen: Pen, { x, y }: Vector, width: number, ink: number): void {
  const [reach, arm] = [width / 2, width / 5];
  pen.lineStyle(5, ink);
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const [cornerX, cornerY] = [x + across * reach, y + down * reach];
      pen
        .beginPath()
        .moveTo(cornerX - across * arm, cornerY)
        .lineTo(cornerX, cornerY)
        .lineTo(cornerX, cornerY - down * arm)
        .strokePath();
    }
  }
}

export function drawRing(pen: Pen, { x, y }: Vector, radius: number, ink: number): void {
  pen.lineStyle(15, 0x120d2e).strokeCircle(x, y, radius);
  pen.lineStyle(8, ink).strokeCircle(x, y, radius);
}

/** Wisps that climb from a fan to the height of `top`, as `age` grows. */
export function drawUpdraught(pen: Pen, fan: Vector, top: number, width: number, age: number): void {
  const height = fan.y - top;
  pen.fillStyle(WIND, 0.13).fillRect(fan.x - width * 0.47, top, width * 0.94, height);
  for (const wisp of range(Math.round((5 * height) / width))) {
    const climbed = (wisp * 0.37 + (age * width) / height) % 1;
    const x = fan.x + (wisp % 2 ? 1 : -1) * width * (0.42 - 0.09 * (wisp % 3));
    const [y, arm] = [fan.y - climbed * height, width * 0.05];
    pen.lineStyle(4, WIND, 0.8 * Math.sin(Math.PI * climbed));
    pen
      .beginPath()
      .moveTo(x - arm, y + arm)
      .lineTo(x, y)
      .lineTo(x + arm, y + arm)
      .strokePath();
  }
}
