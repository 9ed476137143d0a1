import { boardOf } from '../../renderer/games/dragon-boom/common/rules/board-code';
import { slotName } from '../../renderer/games/dragon-boom/common/rules/ring';
import { fewestShots } from '../../renderer/games/dragon-boom/common/rules/solver';
import { boardAsText } from '../../renderer/games/dragon-boom/common/view';
import { isRiddle, MAP_BOARDS } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { chapterNumberOf } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { difficultyOf, luckOf, survey } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/survey';
import { ideaOf } from '../../renderer/games/dragon-boom/modes/lantern-road/text';
import { type Command, readArguments } from './command';

export const road: Command = {
  usage: 'road',
  purpose: 'Print the boards of the Lantern Road, and its riddles, with their solutions, one JSON object a line.',
  run(args) {
    readArguments(road, args, 0, {});
    for (const stop of MAP_BOARDS) {
      const { number, par, code } = stop;
      const board = boardOf(code);
      const solution = fewestShots(board)?.map((slot) => slotName(board.size, slot));
      const found = survey(board, Infinity);
      const measures = found && {
        luck: Number(luckOf(found).toPrecision(3)),
        difficulty: Number(difficultyOf(found).toFixed(2)),
      };
      console.log(
        JSON.stringify({
          number,
          chapter: chapterNumberOf(stop),
          ...(isRiddle(stop) && { title: stop.title, idea: ideaOf(stop) }),
          par,
          solution,
          ...measures,
          code,
          ...boardAsText(board),
        }),
      );
    }
  },
};
