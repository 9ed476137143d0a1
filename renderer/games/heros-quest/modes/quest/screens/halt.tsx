import './halt.css';
import type { ReactElement, ReactNode } from 'react';
import campfire from '../../../../../../assets/art/heros-quest/campfire.svg';
import { range } from '../../../../../core/lists';
import { useConfirm } from '../../../../../ui/components/confirm-dialog';
import { Icon } from '../../../../../ui/components/icon';
import { Offers } from '../../../../../ui/components/offers';
import { Scroller } from '../../../../../ui/components/scroller';
import { type Stop, Trail } from '../../../../../ui/components/trail';
import type { HeroClass } from '../../../common/content/rule-sets';
import { peopleIn } from '../../../common/rules/seats';
import { LEGS } from '../content/lands';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { type Choice, choicesOf } from '../rules/choices';
import { bossOf, isBossLeg } from '../rules/road';
import type { Journey } from '../schema';
import { cardFor, confirmationOf, storyAt } from '../text/halts';
import { figureOf } from './art';
import { choiceIcon } from './icons';

const Faces = ({ pack }: { pack: (MonsterId | HeroClass)[] }): ReactElement => (
  <span className="journey-pack">
    {pack.map((kind, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a pack can hold twins.
      <img key={place} src={figureOf(kind)} alt="" />
    ))}
  </span>
);

function pictureOf({ stage }: Journey, choice: Choice): ReactNode {
  if (stage.kind === 'fork') return <Faces pack={choice.type === 'quiet-way' ? stage.quiet : stage.perilous} />;
  return <Icon svg={choiceIcon(choice)} />;
}

interface HaltProps {
  journey: Journey;
  chooser: HeroClass;
}

/** The road so far, and what is to be decided on it. */
export function Campsite({ journey, chooser }: HaltProps): ReactElement {
  const { title, paragraphs } = storyAt(journey, chooser);
  const stops = range(LEGS).map((leg): Stop => {
    const boss = isBossLeg(leg) ? bossOf(journey, leg) : undefined;
    return { isBoss: isBossLeg(leg), foe: boss && { name: MONSTERS[boss].name, figure: figureOf(boss) } };
  });
  return (
    <div className="journey-camp">
      <Trail label="The road" stops={stops} reached={journey.leg} traveller={figureOf(chooser)} />
      <Scroller key={title} className="panel stack" label="The story">
        <h2>{title}</h2>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </Scroller>
      <img src={campfire} alt="" />
    </div>
  );
}

export function HaltChoices({ journey, chooser, choose }: HaltProps & { choose(choice: Choice): void }): ReactElement {
  const [confirm, question] = useConfirm();
  const { stage, seats, isSolo } = journey;
  const isAmongFriends = peopleIn(seats).length > 1 && !isSolo;
  const isForGood = stage.kind === 'camp' || stage.kind === 'tale' || stage.kind === 'fork';
  const story = storyAt(journey, chooser);
  const offers = choicesOf(journey).map((choice) => {
    const card = cardFor(journey, choice);
    const asked = isAmongFriends && isForGood ? confirmationOf(journey, chooser, card) : null;
    return { ...card, picture: pictureOf(journey, choice), take: () => confirm(asked, () => choose(choice)) };
  });
  return (
    <>
      {stage.kind === 'boasts' && (
        <h2>
          {story.title} <small>{story.paragraphs.join(' ')}</small>
        </h2>
      )}
      <Offers label="Choices" offers={offers} />
      {question}
    </>
  );
}
