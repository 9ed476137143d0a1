export const LEVEL_NAMES = ['easy', 'medium', 'hard'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

export interface Level {
  name: LevelName;
  title: string;
  size: number;
  seconds: number;
  colours: number;
  /** Whether circling clockwise and firing whatever matches must fail. */
  takesThought: boolean;
}

export const LEVELS: Record<LevelName, Level> = {
  easy: { name: 'easy', title: 'Easy', size: 4, seconds: 60, colours: 3, takesThought: false },
  medium: { name: 'medium', title: 'Medium', size: 5, seconds: 30, colours: 4, takesThought: true },
  hard: { name: 'hard', title: 'Hard', size: 6, seconds: 15, colours: 4, takesThought: true },
};

export function levelOfSize(size: number): Level {
  const level = Object.values(LEVELS).find((each) => each.size === size);
  if (!level) throw new Error(`No level is ${size} by ${size}`);
  return level;
}
