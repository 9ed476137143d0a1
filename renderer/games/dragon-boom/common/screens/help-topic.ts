import { useEffect } from 'react';
import { Observable } from '../../../../platform/observable';

export type HelpTopic = 'practice' | 'daily' | 'road' | 'riddle' | 'designer' | 'shelved-board';

/** The mode that is on the screen. Null in the menus and the timed game. */
export const helpTopic = new Observable<HelpTopic | null>(null);

export function useHelpTopic(topic: HelpTopic): void {
  useEffect(() => {
    helpTopic.value = topic;
    return () => {
      helpTopic.value = null;
    };
  }, [topic]);
}
