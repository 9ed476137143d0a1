import { useMemo, useState } from 'react';
import { at } from '../../../core/lists';
import { useStored } from '../../../platform/documents';
import { type Job, useJob } from '../../../platform/jobs';
import { usePace } from '../../../ui/pace';
import { type BotView, viewFor } from '../bots/bot';
import { storedQuest } from '../documents';
import { type Frame, nextFrame, replay, withResult } from '../rules/match';
import type { Move } from '../rules/moves';
import type { QuestDocument } from '../rules/stored';

export type Match = NonNullable<QuestDocument['match']>;

const BOT_PAUSE_MS = { slow: 2400, normal: 1400, fast: 400 };

const botJob: Job<BotView, Move> = {
  start: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
};

/** A match under way: bots move by themselves, and every move is stored. */
export function useMatch({ setup, moves: movesAtStart }: Match): {
  frames: Frame[];
  frame: Frame;
  play(move: Move): void;
} {
  const { speed } = useStored(storedQuest);
  const [{ moves, frames }, setPlayed] = useState(() => {
    const replayed = replay(setup, movesAtStart);
    return { moves: movesAtStart.slice(0, replayed.length - 1), frames: replayed };
  });
  const frame = at(frames, frames.length - 1);

  const play = (move: Move): void => {
    const next = nextFrame(setup, frame, move);
    if (!next) return;
    const { winner } = next.position;
    setPlayed({ moves: [...moves, move], frames: [...frames, next] });
    void storedQuest.change(
      winner
        ? { match: null, results: withResult(storedQuest.value.results, setup, winner) }
        : { match: { setup, moves: [...moves, move] } },
    );
  };

  const view = useMemo(() => viewFor(setup, frame), [setup, frame]);
  const botMove = useJob(botJob, view);
  usePace(botMove ?? null, BOT_PAUSE_MS[speed], () => botMove && play(botMove));
  return { frames, frame, play };
}
