import { Observable, useHeldAt, useObserved } from '../platform/observable';

interface HelpTopics<Topic> {
  /** For the screen of a mode. It lasts for as long as that is shown. */
  useHelpTopic(topic: Topic | null): void;
  /** For the help. Null in the hall, and on a screen that names none. */
  useCurrentTopic(): Topic | null;
}

/** Lets a game's screens tell its help which mode to explain. */
export function helpTopics<Topic extends string>(): HelpTopics<Topic> {
  const current = new Observable<Topic | null>(null);
  return {
    useHelpTopic: (topic) => useHeldAt(current, topic),
    useCurrentTopic: () => useObserved(current),
  };
}
