import type { Board } from './board';
import type { DailyBoard } from './daily';
import type { Deal } from './deal';
import type { Lives } from './lives';
import type { RoadBoard } from './road';
import type { Result } from './round';

export type Screen =
  | { name: 'main-menu' | 'ready' | 'level-select' | 'lockout' }
  | { name: 'road'; from?: RoadBoard }
  | { name: 'gameplay'; deal: Deal }
  | { name: 'win' | 'lose'; deal: Deal; result: Result }
  | { name: 'practice'; showMe: boolean }
  | { name: 'road-board'; board: RoadBoard }
  | { name: 'daily'; board: DailyBoard };

export type Step =
  | { type: 'onward' | 'back' | 'road' }
  | { type: 'road-board'; board: RoadBoard }
  | { type: 'daily'; board: DailyBoard }
  | { type: 'play'; deal: Deal }
  | { type: 'finish'; result: Result }
  /** With no board, the one in progress. */
  | { type: 'practise'; board?: Board; showMe?: boolean };

const ONWARD: Partial<Record<Screen['name'], 'ready' | 'level-select'>> = {
  'main-menu': 'ready',
  ready: 'level-select',
  lockout: 'ready',
  win: 'ready',
  lose: 'ready',
};

/** Where the door leads: to an unfinished round, or else as far in as the player has been before. */
export function firstScreen(unfinished: Deal | null, knowsTheRule: boolean, lives: Lives): Screen {
  if (unfinished) return { name: 'gameplay', deal: unfinished };
  if (!knowsTheRule) return { name: 'main-menu' };
  return { name: lives.left > 0 ? 'level-select' : 'lockout' };
}

/** The screens' state machine. A step that a screen does not offer leaves it where it is. */
export function nextScreen(screen: Screen, step: Step, lives: Lives): Screen {
  const unlessLockedOut = (next: Screen): Screen => (lives.left > 0 ? next : { name: 'lockout' });
  const inRound = screen.name === 'gameplay';

  switch (step.type) {
    case 'play':
      return inRound ? screen : unlessLockedOut({ name: 'gameplay', deal: step.deal });
    case 'road':
      return inRound ? screen : { name: 'road' };
    case 'road-board':
      return inRound ? screen : { name: 'road-board', board: step.board };
    case 'daily':
      return inRound ? screen : { name: 'daily', board: step.board };
    case 'finish':
      return inRound
        ? { ...screen, name: step.result.outcome.kind === 'cleared' ? 'win' : 'lose', result: step.result }
        : screen;
    case 'practise':
      return inRound ? screen : { name: 'practice', showMe: step.showMe ?? false };
    case 'onward': {
      const name = ONWARD[screen.name];
      return name ? unlessLockedOut({ name }) : screen;
    }
    case 'back':
      if ('deal' in screen) return unlessLockedOut({ name: 'ready' });
      if (screen.name === 'road-board') return { name: 'road', from: screen.board };
      return screen.name === 'practice' || screen.name === 'daily'
        ? unlessLockedOut({ name: 'level-select' })
        : { name: 'main-menu' };
  }
}
