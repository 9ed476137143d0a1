import type { Day } from '../../core/days';
import type { Board } from './common/rules/board-parts';
import type { Deal } from './common/rules/deal';
import type { Result } from './common/rules/round';
import type { Step } from './common/steps';
import type { Chapter } from './modes/lantern-road/content/chapters';
import { boardNumbered, type MapBoard } from './modes/lantern-road/rules/riddles';
import type { Lives } from './modes/timed/rules/lives';

type Menu = { name: 'main-menu' | 'ready' | 'level-select' | 'lockout' | 'designer' };

export type Screen =
  | Menu
  | { name: 'road'; from?: MapBoard }
  | { name: 'gameplay'; deal: Deal }
  | { name: 'win' | 'lose'; deal: Deal; result: Result }
  | { name: 'practice'; board: Board | undefined; showMe: boolean }
  | { name: 'road-board'; board: MapBoard }
  | { name: 'chapter-lit'; chapter: Chapter }
  | { name: 'daily'; day: Day };

const ONWARD: Partial<Record<Screen['name'], 'ready' | 'level-select'>> = {
  'main-menu': 'ready',
  ready: 'level-select',
  lockout: 'ready',
  win: 'ready',
  lose: 'ready',
};

/** Where the timed game opens: as far in as the player has been before. */
export function timedMenu(knowsTheRule: boolean, lives: Lives): Menu {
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
    case 'designer':
      return inRound ? screen : { name: step.type };
    case 'chapter-lit':
      return inRound ? screen : { name: 'chapter-lit', chapter: boardNumbered(step.number).chapter };
    case 'road-board':
      return inRound ? screen : { name: 'road-board', board: boardNumbered(step.number) };
    case 'daily':
      return inRound ? screen : { name: 'daily', day: step.day };
    case 'finish':
      return inRound
        ? { ...screen, name: step.result.outcome.kind === 'cleared' ? 'win' : 'lose', result: step.result }
        : screen;
    case 'practise':
      return inRound ? screen : { name: 'practice', board: step.board, showMe: step.showMe ?? false };
    case 'onward': {
      const name = ONWARD[screen.name];
      return name ? unlessLockedOut({ name }) : screen;
    }
    case 'back':
      if ('deal' in screen) return unlessLockedOut({ name: 'ready' });
      if (screen.name === 'road-board') return { name: 'road', from: screen.board };
      if (screen.name === 'chapter-lit') return { name: 'road' };
      return screen.name === 'practice' || screen.name === 'designer' || screen.name === 'daily'
        ? unlessLockedOut({ name: 'level-select' })
        : { name: 'main-menu' };
  }
}
