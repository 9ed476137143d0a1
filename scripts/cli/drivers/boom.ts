import { at } from '../../../renderer/core/lists';
import { LEVEL_NAMES } from '../../../renderer/games/dragon-boom/content/levels';
import { type Board, burstBy, usefulShots } from '../../../renderer/games/dragon-boom/rules/board';
import { boardOf } from '../../../renderer/games/dragon-boom/rules/board-code';
import { dealBoard } from '../../../renderer/games/dragon-boom/rules/deal';
import { type Slot, slotName } from '../../../renderer/games/dragon-boom/rules/ring';
import { chapterNumberOf, ROAD } from '../../../renderer/games/dragon-boom/rules/road';
import { newPractice, PracticeSession } from '../../../renderer/games/dragon-boom/session/practice';
import { boardAsText } from '../boards';
import { oneOf, readArguments } from '../command';
import type { DrivenGame, Driver } from './driver';

/** Longer than any dart's flight. */
const FLIGHT_MS = 5000;

function begin(start: Board, about: object = {}): DrivenGame {
  const session = new PracticeSession(newPractice(start));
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
      const { board, shots, outcome } = session.state;
      const useful = outcome === 'playing' ? usefulShots(board) : [];
      const bursts = useful.map(({ shot }) => [slotName(board.size, shot.slot), burstBy(shot).length]);
      return { ...boardAsText(board), shots, bursts: Object.fromEntries(bursts), ...about };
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
    return (seed) => begin(dealBoard(level, seed).board);
  },
};

export const road: Driver = {
  usage: 'drive road',
  seeds: [1, ROAD.length],
  configure(args) {
    readArguments(road, args, 0, {});
    return (number) => {
      const stop = at(ROAD, number - 1);
      return begin(boardOf(stop.code), { number, chapter: chapterNumberOf(stop), par: stop.par });
    };
  },
};
