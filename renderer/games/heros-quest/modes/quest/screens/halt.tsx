import type { ReactElement } from 'react';
import swords from '~icons/game-icons/crossed-swords';
import sleep from '~icons/game-icons/night-sleep';
import scroll from '~icons/game-icons/scroll-unfurled';
import campfire from '../../../../../../assets/art/heros-quest/campfire.svg';
import { at, range } from '../../../../../core/lists';
import { listed } from '../../../../../core/words';
import { Facts } from '../../../../../ui/components/facts';
import { Icon } from '../../../../../ui/components/icon';
import { type Offer, Offers } from '../../../../../ui/components/offers';
import { type Stop, Trail } from '../../../../../ui/components/trail';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { GLORY, LEGS, LEGS_IN_A_LAND } from '../content/lands';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { SKILLS, type SkillId } from '../content/skills';
import { TALES } from '../content/tales';
import { edgesOf } from '../rules/growth';
import { type Choice, choicesOf, landOf, SLEEP } from '../rules/journey';
import type { Seen } from '../rules/moves';
import { costText, fortuneText, nameIn, packText } from '../text/story';
import { figureOf } from './art';
import { SKILL_ICONS } from './icons';

type Card = Omit<Offer, 'take'>;

const Faces = ({ pack }: { pack: MonsterId[] }): ReactElement => (
  <span className="journey-pack">
    {pack.map((kind, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a pack can hold twins.
      <img key={place} src={figureOf(kind)} alt="" />
    ))}
  </span>
);

function skillCard(skill: SkillId): Card {
  const { hero, name, text, use, growth, damage, healing } = SKILLS[skill];
  const kind = use
    ? `Against monsters only: ${costText(hero, use)}.`
    : growth || damage || healing
      ? 'It holds in the last fight too.'
      : '';
  return {
    title: name,
    badge: use ? 'Move' : 'Boon',
    picture: <Icon svg={SKILL_ICONS[skill]} />,
    text: `${text} ${kind}`,
  };
}

function wayCard(pack: MonsterId[], isPerilous: boolean): Card {
  const glory = pack.reduce((total, kind) => total + MONSTERS[kind].glory, 0);
  return {
    title: isPerilous ? 'The perilous way' : 'The quiet way',
    badge: isPerilous ? `+${GLORY.peril} glory` : undefined,
    picture: <Faces pack={pack} />,
    text: `${packText(pack)}, worth ${glory} glory.`,
  };
}

function cardFor({ stage }: Seen, choice: Choice): Card {
  if (choice.type === 'learn') return skillCard(choice.target);
  if (stage.kind === 'fork')
    return choice.type === 'quiet-way' ? wayCard(stage.quiet, false) : wayCard(stage.perilous, true);
  if (stage.kind === 'tale' && choice.type === 'choose') {
    const { title, own, others } = at(TALES[stage.tale].choices, choice.target);
    return {
      title,
      picture: <Icon svg={scroll} />,
      text: `You: ${fortuneText(own)}. Each friend: ${fortuneText(others)}.`,
    };
  }
  return choice.type === 'sleep'
    ? {
        title: 'Sleep',
        picture: <Icon svg={sleep} />,
        text: `Heal fully, and gain ${SLEEP.mostHealth} health for good.`,
      }
    : { title: 'Draw swords', picture: <Icon svg={swords} />, text: 'The last hero standing wins.' };
}

function edgeText({ health, damage }: { health: number; damage: number }): string {
  const parts = [health > 0 && `+${health} health`, damage > 0 && `+${damage} damage`];
  return parts.filter(Boolean).join(', ') || 'No edge';
}

function Story({ journey, chooser }: { journey: Seen; chooser: HeroClass }): ReactElement {
  const { stage, party } = journey;
  const name = nameIn(journey, chooser);
  if (stage.kind === 'tale')
    return (
      <>
        <h2>{TALES[stage.tale].title}</h2>
        <p>{`${TALES[stage.tale].text} Beyond it waits the ${MONSTERS[landOf(journey).boss].name}.`}</p>
      </>
    );
  if (stage.kind === 'summit') {
    const edges = edgesOf(party);
    return (
      <>
        <h2>Only one can be the mightiest</h2>
        <p>The wyrm is dead, and glory gives an edge.</p>
        <Facts rows={CLASSES.map((hero) => [nameIn(journey, hero), edgeText(edges[hero])])} />
      </>
    );
  }
  const known = party[chooser].skills.map((skill) => SKILLS[skill].name);
  return stage.kind === 'camp' ? (
    <>
      <h2>{name} at the campfire</h2>
      <p>{`In the last fight, every ${GLORY.perHealth} glory over the least glorious hero is 1 more health, and every ${GLORY.perDamage} is 1 more damage.`}</p>
      <p>{known.length > 0 ? `Knows ${listed(known)}.` : 'There is time to learn one thing, or to sleep.'}</p>
    </>
  ) : (
    <>
      <h2>The way forks</h2>
      <p>{name} leads. Wounds are carried on, and if all three fall, everybody loses.</p>
    </>
  );
}

const STOPS = range(LEGS).map((leg): Stop => {
  const { boss } = landOf({ leg });
  const isBoss = (leg + 1) % LEGS_IN_A_LAND === 0;
  return { isBoss, foe: isBoss ? { name: MONSTERS[boss].name, figure: figureOf(boss) } : undefined };
});

/** The party round the fire, and what is to be decided there. */
export function Campsite({ journey, chooser }: { journey: Seen; chooser: HeroClass }): ReactElement {
  return (
    <div className="journey-camp">
      <Trail label="The road" stops={STOPS} reached={journey.leg} traveller={figureOf(chooser)} />
      <div aria-hidden>
        <img src={figureOf('ranger')} alt="" />
        <img src={figureOf('mage')} alt="" />
        <img src={campfire} alt="" />
        <img src={figureOf('barbarian')} alt="" />
      </div>
      <section key={journey.stage.kind} className="panel stack" aria-label="The story">
        <Story journey={journey} chooser={chooser} />
      </section>
    </div>
  );
}

export function HaltChoices({ journey, choose }: { journey: Seen; choose(choice: Choice): void }): ReactElement {
  return (
    <Offers
      label="Choices"
      offers={choicesOf(journey).map((choice) => ({ ...cardFor(journey, choice), take: () => choose(choice) }))}
    />
  );
}
