/** A page of "How to play". Its sentences are written for `Marked`. */
export interface HelpPage {
  lessons: [title: string, text: string][];
  footnote: string;
  /** Takes the footnote's place while a gamepad is in hand. */
  byPad: string;
}

export const NIGHT_WORK_HELP: HelpPage = {
  lessons: [
    [
      'Read the plan',
      'Bring the prize outside. Every guard’s round is drawn, and *next* marks where he is going. Click a room to go there.',
    ],
    [
      'Keep quiet',
      'Walking is heard next door. Sneaking is silent, and takes two turns. The disc in each doorway says whether that move is safe.',
    ],
    [
      'Earn three stars',
      'One for never being seen, one for all the loot, and one for par: finishing within the turns allowed. In a career, the takings buy tools.',
    ],
  ],
  footnote:
    'The arrows choose a move, `Enter` makes it, and `Space` waits. *Look ahead* shows the rounds to come. *Undo* takes a move back, though its turns still count. A *Hint* forfeits the star for par.',
  byPad:
    'A direction chooses a move, and `A` makes it. `B` goes between the plan and the buttons, and `Start` leaves. *Undo* takes a move back, though its turns still count. A *Hint* forfeits the star for par.',
};

export const HEIST_HELP: HelpPage = {
  lessons: [
    [
      'Find your way',
      'Press an exit, or type `north`. *Map* opens the floor plan, where a click walks to any room that you have seen.',
    ],
    [
      'Look at everything',
      'Click what is underlined, or type a plain sentence. Every puzzle has its clues nearby, and the *Journal* keeps them.',
    ],
    [
      'Get out with it',
      '*Listen* for guards, *Hide*, and *Sneak* by. If you are seen, run. The quietest, richest run earns the best rank.',
    ],
  ],
  footnote:
    '`Tab` completes a word, `Up` recalls a command, and `help` lists them all. If you are stuck, take a *Hint*.',
  byPad: '`B` goes between the exits and the things to do, and `Start` leaves. If you are stuck, take a *Hint*.',
};

export const WORKSHOP_HELP: HelpPage = {
  lessons: [
    [
      'Draw the rooms',
      'Choose *New world*. Click a dashed square to add a room, or press `Shift` and an arrow. Its words go in the form.',
    ],
    [
      'Make it a job',
      'Put a *Prize* in one room, and click a door to lock it. Add a *Guard*, and click the rooms of his round.',
    ],
    [
      'Try it, and share it',
      'The line under the plan says whether it can be won. *Play* tries it, and *Share* writes one file for a friend.',
    ],
  ],
  footnote:
    'Every change is saved as you make it. `Ctrl+Z` undoes, `Ctrl+Y` redoes, and *Text* shows the world’s files.',
  byPad:
    'Every change is saved as you make it. The pad chooses a room or a wall, `A` edits or builds, and `B` adds things. Names need a keyboard.',
};
