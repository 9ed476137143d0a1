import './quest.css';
import { type ReactElement, useState } from 'react';
import glade from '../../../../assets/art/heros-quest/glade.svg';
import { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { type Question, useConfirm } from '../../../ui/components/confirm-dialog';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { LEGS } from '../content/lands';
import type { Match, Setup } from '../contract';
import { storedQuest } from '../documents';
import type { Journey, Start } from '../journey/stored';
import { JourneyScreen } from '../journey-screens/journey-screen';
import { beginJourney, journeyMode, matchMode } from '../modes';
import { MatchScreen } from './match-screen';
import { SetupScreen } from './setup-screen';

function questionBeforeReplacing(unfinished: Match | null): Question | null {
  return (
    unfinished && {
      title: 'Replace the unfinished match?',
      text: `It stands at move ${unfinished.moves.length + 1}, and cannot be brought back.`,
      yes: 'Replace it',
      no: 'Keep it',
    }
  );
}

function questionBeforeLeaving({ leg }: Journey): Question {
  return {
    title: 'Give up the unfinished Quest?',
    text: `The party has won ${leg} of its ${LEGS} fights, and cannot be brought back.`,
    yes: 'Set out anew',
    no: 'Keep it',
  };
}

export default function HerosQuest({ goHome, resumes }: GameProps): ReactElement {
  const { match: unfinished, lastFinished, journeys } = useObserved(storedQuest);
  const [host, setHost] = useState(() => (resumes ? Host.resume(matchMode) : null));
  const [journey, setJourney] = useState(() => (resumes && !host ? Host.resume(journeyMode) : null));
  const [confirm, question] = useConfirm();
  const begin = (setup: Setup): void =>
    confirm(questionBeforeReplacing(unfinished), () => setHost(Host.begin(matchMode, { setup, moves: [] })));
  const setOut = (start: Start): void =>
    confirm(journeys.current && questionBeforeLeaving(journeys.current), () => setJourney(beginJourney(start)));

  return (
    <div className="quest">
      <Backdrop art={glade} />
      {journey ? (
        <JourneyScreen key={journey.key} host={journey} leave={() => setJourney(null)} />
      ) : host ? (
        <MatchScreen key={host.key} host={host} begin={begin} leave={() => setHost(null)} />
      ) : (
        <SetupScreen
          goHome={goHome}
          begin={begin}
          setOut={setOut}
          travelOn={journeys.current && (() => setJourney(Host.resume(journeyMode)))}
          resume={unfinished && (() => setHost(Host.resume(matchMode)))}
          review={lastFinished && (() => setHost(Host.review(matchMode, lastFinished)))}
        />
      )}
      {question}
    </div>
  );
}
