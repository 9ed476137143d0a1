/** Riddles are numbered on from here. The hall needs to know, without loading the boards. */
export const ROAD_LENGTH = 72;
export const RIDDLE_COUNT = 25;
