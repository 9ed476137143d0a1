import { counted } from '../../../core/words';

export const PLAN = {
  howToMove(isByPad: boolean, canSneak: boolean): string {
    const again = canSneak ? ', twice to sneak,' : ',';
    return isByPad
      ? `Press a direction${again} and then \`A\`. \`B\` leads to the buttons, and back.`
      : `Click a room to go there. Or press an arrow${again} and then \`Enter\`.`;
  },
  keysToPlay: 'Plan. Arrows choose a move and Enter makes it. Space waits, and Backspace undoes.',
  keysToLook: 'Map. Arrow keys pan; plus and minus zoom.',
  ahead: (turns: number): string => `This is ${counted(turns, 'turn')} from now, if you keep still and out of sight.`,
  unexplored: 'You have not been on this floor yet.',
  saved: 'The map is saved.',
  damaged: 'This floor’s image is damaged, so the drawn map is shown.',
};
