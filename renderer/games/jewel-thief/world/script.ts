import type { Moment, Stack } from './model';

type Test =
  | { type: 'happened'; moment: Moment }
  | { type: 'has'; stack: Stack }
  | { type: 'in'; room: string }
  | { type: 'wearing' | 'lit' | 'open'; item: string }
  /** Any of these titles is in the journal. */
  | { type: 'read'; titles: string[] }
  | { type: 'alarm'; level: number }
  | { type: 'turns'; count: number }
  | { type: 'hidden' | 'seen' | 'heard' | 'fought' };

export type Term = Test & { not: boolean };

/** Every term must hold, so an empty one always does. The rules and the checker both read these. */
export type Condition = Term[];

export type Effect =
  | { type: 'give' | 'take'; stack: Stack }
  | { type: 'set' | 'clear'; flag: Moment }
  | { type: 'alarm' | 'hurt'; amount: number }
  | { type: 'move' | 'noise'; room: string }
  | { type: 'route'; guard: string }
  | { type: 'win' | 'lose' };

/** What a clue is entered under in the journal. */
export const clueTitle = (roomName: string, names: string[]): string => `${roomName}, ${names[0]}`;
