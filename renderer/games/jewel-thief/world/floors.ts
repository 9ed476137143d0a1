const BY_NAME: [RegExp, number][] = [
  [/cellar|basement|crypt|dungeon|vault|sewer|under|^lower/i, -1],
  [/^(g|gf)$|ground|downstairs|street/i, 0],
  [/first|upper|upstairs/i, 1],
  [/second/i, 2],
  [/third/i, 3],
  [/attic|loft/i, 1000],
  [/roof|tower|belfry/i, 1001],
];

/** Basements ("B2", "B1", "Cellar") come below the ground floor, and that below the numbered ones. Null for a guess. */
export function heightOf(floor: string): number | null {
  const [digits] = /-?\d+/.exec(floor) ?? [];
  const named = BY_NAME.find(([words]) => words.test(floor))?.[1] ?? null;
  if (/^b(?!\p{L})/iu.test(floor) || named === -1) return -Math.max(1, Math.abs(Number(digits ?? 0)));
  return digits === undefined ? named : Number(digits);
}
