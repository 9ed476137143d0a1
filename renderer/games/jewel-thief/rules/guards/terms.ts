// The words of a forecast. They stand apart from the rules so that the main process can check a chart without loading those.

/** What can be done through an exit. */
export const MANNERS = ['go', 'sneak', 'peek', 'throw'] as const;
export type Manner = (typeof MANNERS)[number];
export const MOVE_KINDS = [...MANNERS, 'wait', 'hide', 'shut-door'] as const;

/** From the worst. A move is `unsure` when a guard is near whose next step the thief cannot tell. */
export const RISKS = ['shut', 'caught', 'seen', 'chased', 'heard', 'unsure', 'safe'] as const;
export type Risk = (typeof RISKS)[number];

/** What a guard is about. The last two are for one who is known only by having been seen or heard somewhere. */
export const DOINGS = ['facing', 'chasing', 'coming', 'searching', 'walking', 'seen', 'heard'] as const;
export type Doing = (typeof DOINGS)[number];

export const TURNS_AHEAD = 8;
