import { counted } from '../../../core/words';

export const PLAN = {
  howToMove: 'Click a room, or choose with the arrows (again for more) and `Enter`.',
  keysToPlay: 'Plan. Arrows choose a move and Enter makes it. Space waits, and Backspace undoes.',
  keysToLook: 'Map. Arrow keys pan; plus and minus zoom.',
  ahead: (turns: number): string => `This is ${counted(turns, 'turn')} from now, if you keep still and out of sight.`,
  saved: 'The map is saved.',
  damaged: 'This floor’s image is damaged, so the drawn map is shown.',
};
