const chores: (() => void)[] = [];

/** For what is kept only to make a game quicker, and can be made again. */
export function onTidying(letGo: () => void): void {
  chores.push(letGo);
}

/** Between games. Chromium's own caches are left alone: emptying them makes memory grow with every visit. */
export function tidyUp(): void {
  for (const chore of chores) chore();
}
