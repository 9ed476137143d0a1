import { useState } from 'react';
import type { Player } from '../../core/players';
import { isolated } from '../../core/words';
import { ask } from '../../platform/bridge';
import { loadRoster } from '../../platform/players';

interface News {
  text: string;
  isProblem?: boolean;
}

export interface Backups {
  /** What came of the latest. */
  news: News | null;
  isBusy: boolean;
  backUp(player: Player): void;
  restore(): void;
}

async function backUp({ id, name }: Player): Promise<News | null> {
  const answer = await ask('backUp', id);
  if (answer?.problem) return { text: answer.problem, isProblem: true };
  return answer && { text: `${isolated(name)} is backed up, in ${isolated(answer.fileName)}.` };
}

async function restore(): Promise<News | null> {
  const answer = await ask('restoreBackup');
  await loadRoster();
  if (answer?.problem) return { text: answer.problem, isProblem: true };
  return answer && { text: `${isolated(answer.name ?? '')} is restored. Choose their card to play on.` };
}

/** One at a time. */
export function useBackups(): Backups {
  const [news, setNews] = useState<News | null>(null);
  const [isBusy, setBusy] = useState(false);
  const run = (work: () => Promise<News | null>): void => {
    if (isBusy) return;
    setBusy(true);
    setNews(null);
    void work()
      .then(setNews)
      .finally(() => setBusy(false));
  };
  return { news, isBusy, backUp: (player) => run(() => backUp(player)), restore: () => run(restore) };
}
