export const PRACTICE_HELP = {
  name: 'Practice',
  text: 'Any board, with no clock, no lives and no records. It is kept until you clear it or ask for another.',
};

export const PRACTICE_TIP = 'Burst every balloon. There is no clock, and a slip costs nothing.';
