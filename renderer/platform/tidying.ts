import { freeUnusedMemory } from './bridge';

const chores: (() => void)[] = [];

/** For what is kept only to make a game quicker, and can be made again. */
export function onTidying(letGo: () => void): void {
  chores.push(letGo);
}

/** Between games. Left alone, Chromium would hold one game's drawings and garbage well into the next. */
export function tidyUp(): void {
  for (const chore of chores) chore();
  freeUnusedMemory();
}
