import './speech.css';
import { type ReactElement, useEffect, useState } from 'react';
import { nextRemark, type Remark, SAID } from '../../core/remarks';
import { playersDocument } from '../../platform/documents';
import { hoard } from '../../platform/hoard';
import type { Game } from '../../ui/game';
import { GAMES } from '../games';
import { greeting, ofTheHoard, SMALL_TALK } from './text';

const storedSaid = playersDocument(SAID);

/** News of the game that has just been left comes first. Of each game's advice, only the most pressing is given. */
function remarksAfter(left: Game | undefined): Remark[] {
  const byGame = GAMES.toSorted((a, b) => Number(b === left) - Number(a === left)).map((game) => game.remarks());
  const news = [...byGame.flat(), ...ofTheHoard(hoard.value.treasures.length)].filter((each) => each.news);
  const advice = GAMES.flatMap((game) => game.remarks().find((each) => !each.news) ?? []);
  const isStranger = news.length === 0 && storedSaid.value.topics.length === 0;
  return [...greeting(isStranger), ...news, ...advice, ...SMALL_TALK];
}

/** The dragon's one line for this visit to the hall. */
export function Speech({ left }: { left: Game | undefined }): ReactElement {
  const [{ line, said }] = useState(() => nextRemark(remarksAfter(left), storedSaid.value));
  useEffect(() => {
    if (left) void storedSaid.set(said);
    // The first line is not worth a write during the launch, nor a warning about the disk.
    else storedSaid.setLazily(said);
  }, [left, said]);
  return (
    <p className="speech" data-spared>
      <span className="unseen">The dragon says: </span>
      {line}
    </p>
  );
}
