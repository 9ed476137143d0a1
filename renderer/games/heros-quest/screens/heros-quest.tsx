import '../common/screens/game.css';
import type { ReactElement } from 'react';
import glade from '../../../../assets/art/heros-quest/glade.svg';
import type { TurnHost } from '../../../platform/hosted-mode';
import { useObserved } from '../../../platform/observable';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { useRouter } from '../../../ui/router';
import { storedQuest } from '../documents';
import { matches } from '../modes/match/hosting';
import type { Matching } from '../modes/match/mode';
import type { Setup } from '../modes/match/schema';
import { MatchScreen } from '../modes/match/screens/match-screen';
import { quests } from '../modes/quest/hosting';
import type { Questing } from '../modes/quest/mode';
import { newJourney } from '../modes/quest/rules/road';
import { JourneyScreen } from '../modes/quest/screens/journey-screen';
import { SetupScreen } from './setup-screen';

type Route =
  { name: 'setup' } | { name: 'match'; host: TurnHost<Matching> } | { name: 'quest'; host: TurnHost<Questing> };

const SETUP: Route = { name: 'setup' };
const inMatch = (host: TurnHost<Matching> | null): Route => (host ? { name: 'match', host } : SETUP);
const onQuest = (host: TurnHost<Questing> | null): Route => (host ? { name: 'quest', host } : SETUP);
const whereLeftOff = (): Route => (storedQuest.value.match ? inMatch(matches.resume()) : onQuest(quests.resume()));

export default function HerosQuest({ goHome, resumes }: GameProps): ReactElement {
  const { match: unfinished, lastFinished, journeys } = useObserved(storedQuest);
  const { go, begin, show } = useRouter(() => (resumes ? whereLeftOff() : SETUP));
  const beginMatch = (setup: Setup): void => begin(matches, setup, inMatch);
  const leave = (): void => go(SETUP);

  return (
    <div className="quest">
      <Backdrop art={glade} />
      {show({
        quest: ({ host }) => <JourneyScreen host={host} leave={leave} />,
        match: ({ host }) => <MatchScreen host={host} begin={beginMatch} leave={leave} />,
        setup: () => (
          <SetupScreen
            goHome={goHome}
            begin={beginMatch}
            setOut={(start) => begin(quests, newJourney(start), onQuest)}
            travelOn={journeys.current && (() => go(onQuest(quests.resume())))}
            resume={unfinished && (() => go(inMatch(matches.resume())))}
            review={lastFinished && (() => go(inMatch(matches.review(lastFinished))))}
          />
        ),
      })}
    </div>
  );
}
