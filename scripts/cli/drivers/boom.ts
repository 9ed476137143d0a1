import { LEVEL_NAMES, type LevelName } from '../../../renderer/games/dragon-boom/content/levels';
import { shoot } from '../../../renderer/games/dragon-boom/rules/board';
import { dealBoard } from '../../../renderer/games/dragon-boom/rules/deal';
import { type Slot, slotName } from '../../../renderer/games/dragon-boom/rules/ring';
import { newPractice, PracticeSession } from '../../../renderer/games/dragon-boom/session/practice';
import { boardAsText } from '../boards';
import { oneOf, readArguments } from '../command';
import type { DrivenGame, Driver } from './driver';

/** Longer than any dart's flight. */
const FLIGHT_MS = 1000;

function begin(level: LevelName, seed: number): DrivenGame {
  const session = new PracticeSession(newPractice(dealBoard(level, seed).board));
  let atMs = 0;
  const loaded = (): Map<string, Slot> => {
    const { board, outcome } = session.state;
    const slots = outcome === 'playing' ? [...board.darts.keys()].filter((slot) => board.darts[slot]) : [];
    return new Map(slots.map((slot) => [slotName(board.size, slot), slot]));
  };

  return {
    get moves() {
      return [...loaded().keys()];
    },
    get outcome() {
      return session.state.outcome;
    },
    get view() {
      const { board, shots } = session.state;
      const bursts = [...loaded()].flatMap(([move, slot]) => {
        const shot = shoot(board, slot)?.shot;
        return shot?.kind === 'burst' ? [[move, shot.cells.length]] : [];
      });
      return { ...boardAsText(board), shots, bursts: Object.fromEntries(bursts) };
    },
    play(move) {
      session.send({ type: 'fire', slot: loaded().get(move) ?? 0, atMs });
      atMs += FLIGHT_MS;
      session.send({ type: 'wait', atMs });
    },
  };
}

export const boom: Driver = {
  usage: 'drive boom --level <easy|medium|hard>',
  configure(args) {
    const { values } = readArguments(boom, args, 0, { level: { type: 'string', default: 'easy' } });
    const level = oneOf('The level', values.level, LEVEL_NAMES);
    return (seed) => begin(level, seed);
  },
};
