import type { LevelName } from './levels';
import type { Lives } from './lives';
import type { Result } from './round';

export type Screen =
  | { name: 'main-menu' | 'ready' | 'level-select' | 'lockout' }
  | { name: 'gameplay'; level: LevelName; seed: number }
  | { name: 'win' | 'lose'; level: LevelName; seed: number; result: Result };

export type Step =
  | { type: 'onward' | 'back' }
  | { type: 'play'; level: LevelName; seed: number }
  | { type: 'finish'; result: Result };

/** The screens' state machine. A step that a screen does not offer leaves it where it is. */
export function nextScreen(screen: Screen, step: Step, lives: Lives): Screen {
  const unlessLockedOut = (next: Screen): Screen => (lives.left > 0 ? next : { name: 'lockout' });

  switch (step.type) {
    case 'play':
      return ['level-select', 'win', 'lose'].includes(screen.name)
        ? unlessLockedOut({ name: 'gameplay', level: step.level, seed: step.seed })
        : screen;
    case 'finish':
      return screen.name === 'gameplay'
        ? { ...screen, name: step.result.outcome.kind === 'cleared' ? 'win' : 'lose', result: step.result }
        : screen;
    case 'onward':
      if (screen.name === 'level-select' || screen.name === 'gameplay') return screen;
      return unlessLockedOut({ name: screen.name === 'ready' ? 'level-select' : 'ready' });
    case 'back':
      if (screen.name === 'main-menu') return screen;
      return screen.name === 'ready' || screen.name === 'lockout' ? { name: 'main-menu' } : unlessLockedOut({ name: 'ready' });
  }
}
