import { type ReactElement, useMemo } from 'react';
import { capitalised } from '../../../../core/words';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { classes } from '../../../../ui/format';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { doing } from '../../parser/meaning';
import { openTopics } from '../../rules/actions/dealing';
import type { HeistState } from '../../session/heist';
import type { Character } from '../../world/model';
import type { Click } from './click';
import { offersIn } from './offers';
import { usePages } from './pages';
import { sceneryIn } from './scenery';

interface AtHandProps {
  game: HeistState;
  click: Click;
}

function Topics({ game: { now }, click, npc }: AtHandProps & { npc: Character }): ReactElement | null {
  const topics = openTopics(now, npc);
  if (topics.length === 0) return null;
  return (
    <fieldset className="thief-at-hand thief-topics" data-use="plays" aria-label={`Ask ${npc.name} about`}>
      <small dir="auto">Ask {npc.name} about</small>
      {topics.map(({ names: [topic = ''], text }) => (
        <Button
          key={topic}
          look="bare"
          className={classes(now.state.journal.some((note) => note.text === text) && 'told')}
          onClick={() =>
            click(`ask ${npc.name} about ${topic}`.toLowerCase(), doing({ type: 'ask', id: npc.id, topic }))
          }
        >
          {capitalised(topic)}
        </Button>
      ))}
    </fieldset>
  );
}

/** What a mouse would click in the text, which a gamepad cannot reach. */
function Scenery({ game, click }: AtHandProps): ReactElement | null {
  const named = sceneryIn(game);
  if (named.length === 0) return null;
  return (
    <fieldset className="thief-at-hand thief-topics" data-use="plays" aria-label="Inspect">
      <small>Inspect</small>
      {named.map(([name, index]) => (
        <Button
          key={index}
          look="bare"
          onClick={() => click(`inspect ${name}`, doing({ type: 'inspect-detail', index }))}
        >
          {capitalised(name)}
        </Button>
      ))}
    </fieldset>
  );
}

/** A button for everything in the room that can be fought, taken, talked to or done. */
export function AtHand({ game, click }: AtHandProps): ReactElement {
  const { now, inspected } = game;
  const isByPad = useObserved(padIsInHand);
  // The screen is drawn again for every key that is typed.
  const all = useMemo(
    () => [...new Map(offersIn(now, inspected).map((offer) => [JSON.stringify(offer[2]), offer]))],
    [now, inspected],
  );
  const [offers, turner] = usePages(all, 'things to do', now.room.id);
  const onThisPage = new Set(offers.flatMap(([, [, , action]]) => (action.type === 'talk' ? action.id : [])));
  return (
    <>
      {turner}
      {isByPad && <Scenery key={now.room.id} game={game} click={click} />}
      {[...new Set(now.npcs)]
        .filter(({ id }) => onThisPage.has(id))
        .map((npc) => (
          <Topics key={npc.id} game={game} click={click} npc={npc} />
        ))}
      <div className="thief-at-hand">
        {offers.map(([key, [label, icon, action]]) => (
          <Button
            key={key}
            look="small"
            icon={icon}
            className={action.type}
            data-use={action.type === 'attack' || action.type === 'wait' ? 'repeats' : 'plays'}
            onClick={() => click(label.toLowerCase(), doing(action))}
          >
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
