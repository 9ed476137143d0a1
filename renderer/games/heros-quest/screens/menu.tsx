import type { ReactElement } from 'react';
import { nameFault } from '../../../core/entry';
import { useObserved } from '../../../platform/observable';
import { freshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { BestMode, Front, OtherMode } from '../../../ui/components/front';
import { TheOriginal, TryThisFirst } from '../../../ui/components/ribbon';
import { CLASSES } from '../common/content/rule-sets';
import { peopleIn, type Seats } from '../common/rules/seats';
import { heroPicture } from '../common/screens/art';
import { QUEST } from '../contract';
import { storedQuest } from '../documents';
import { matchBlurb } from '../modes/match/text';
import type { Start } from '../modes/quest/schema';
import { sceneOf } from '../modes/quest/screens/art';
import { questStanding } from '../modes/quest/text/ending';
import { partyText } from '../modes/quest/text/explanations';
import { OPENING } from '../modes/quest/text/halts';

export type ModeName = 'quest' | 'match';

/** The form's own, unless it was left with nobody to play or with a name that will not do. */
function playable(seats: Seats): Seats {
  const people = peopleIn(seats);
  return people.length > 0 && !people.some((hero) => nameFault(seats[hero].name)) ? seats : QUEST.initial.form.seats;
}

interface MenuProps {
  goHome(): void;
  /** Takes up the unfinished journey, or else begins this one. */
  travel(start: Start): void;
  setUp(mode: ModeName): void;
}

export function Menu({ goHome, travel, setUp }: MenuProps): ReactElement {
  const { form, journeys, match } = useObserved(storedQuest);
  const { current, difficulty, isSolo } = journeys;
  const party = { seats: playable(form.seats), difficulty, isSolo };
  const actions = (
    <>
      <Button look="primary" first onClick={() => travel({ ...party, seed: freshSeed() })}>
        {current ? 'Travel on' : 'Take the road'}
      </Button>
      <Button onClick={() => setUp('quest')}>Choose the party</Button>
    </>
  );
  return (
    <Front title="Hero’s Quest" goHome={goHome}>
      <BestMode name="The Quest" scene={sceneOf('opening')} actions={actions}>
        <p>{OPENING.paragraphs.join(' ')}</p>
        <small>{current ? questStanding(current) : partyText(party)}</small>
        {journeys.played === 0 && !current && <TryThisFirst />}
      </BestMode>
      <div className="stack">
        <OtherMode name="A match" figures={CLASSES.map((hero) => heroPicture(hero))} open={() => setUp('match')}>
          {matchBlurb(match)}
          <TheOriginal />
        </OtherMode>
      </div>
    </Front>
  );
}
