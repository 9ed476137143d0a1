import '../common/screens/game.css';
import type { ReactElement } from 'react';
import glade from '../../../../assets/art/heros-quest/glade.svg';
import type { TurnHost } from '../../../platform/hosted-mode';
import { useObserved } from '../../../platform/observable';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { useRouter } from '../../../ui/router';
import { useHelpTopic } from '../common/screens/help-topic';
import { storedQuest } from '../documents';
import { matches } from '../modes/match/hosting';
import type { Matching } from '../modes/match/mode';
import type { Setup } from '../modes/match/schema';
import { MatchScreen } from '../modes/match/screens/match-screen';
import { quests } from '../modes/quest/hosting';
import type { Questing } from '../modes/quest/mode';
import { newJourney } from '../modes/quest/rules/road';
import { JourneyScreen } from '../modes/quest/screens/journey-screen';
import { Menu, type ModeName } from './menu';
import { MatchSetup, QuestSetup } from './setup-screen';

type Route =
  | { name: 'menu' }
  | { name: 'setup'; mode: ModeName }
  | { name: 'match'; host: TurnHost<Matching> }
  | { name: 'quest'; host: TurnHost<Questing> };

const MENU: Route = { name: 'menu' };
const inMatch = (host: TurnHost<Matching> | null): Route => (host ? { name: 'match', host } : MENU);
const onQuest = (host: TurnHost<Questing> | null): Route => (host ? { name: 'quest', host } : MENU);

function whereLeftOff(entrance: string): Route {
  if (entrance === 'match') return inMatch(matches.resume());
  return entrance === 'quest' ? onQuest(quests.resume()) : MENU;
}

export default function HerosQuest({ goHome, entrance }: GameProps): ReactElement {
  const { match: unfinished, lastFinished, journeys } = useObserved(storedQuest);
  const { route, go, begin, show } = useRouter(() => whereLeftOff(entrance));
  useHelpTopic(route.name === 'setup' ? route.mode : route.name === 'match' ? 'match' : null);
  const beginMatch = (setup: Setup): void => begin(matches, setup, inMatch);
  const setUp = (mode: ModeName): void => go({ name: 'setup', mode });

  return (
    <div className="quest">
      <Backdrop art={glade} />
      {show({
        menu: () => (
          <Menu goHome={goHome} travel={(start) => go(onQuest(quests.open(newJourney(start))))} setUp={setUp} />
        ),
        quest: ({ host }) => <JourneyScreen host={host} leave={() => go(MENU)} />,
        match: ({ host }) => <MatchScreen host={host} begin={beginMatch} leave={() => setUp('match')} />,
        setup: ({ mode }) =>
          mode === 'quest' ? (
            <QuestSetup
              back={() => go(MENU)}
              setOut={(start) => begin(quests, newJourney(start), onQuest)}
              travelOn={journeys.current && (() => go(onQuest(quests.resume())))}
            />
          ) : (
            <MatchSetup
              back={() => go(MENU)}
              begin={beginMatch}
              resume={unfinished && (() => go(inMatch(matches.resume())))}
              review={lastFinished && (() => go(inMatch(matches.review(lastFinished))))}
            />
          ),
      })}
    </div>
  );
}
