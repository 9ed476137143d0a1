import { type ReactElement, useMemo } from 'react';
import { capitalised } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import { classes } from '../../../../ui/format';
import { doing } from '../../parser/meaning';
import { openTopics } from '../../rules/actions/dealing';
import type { Situation } from '../../rules/state';
import type { Character, Subject } from '../../world/model';
import type { Click } from './click';
import { offersIn } from './offers';
import { usePages } from './pages';

interface AtHandProps {
  now: Situation;
  click: Click;
}

function Topics({ now, click, npc }: AtHandProps & { npc: Character }): ReactElement | null {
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

/** A button for everything in the room that can be fought, taken, talked to or done. */
export function AtHand({ now, click, inspected }: AtHandProps & { inspected: Subject | null }): ReactElement {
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
      {[...new Set(now.npcs)]
        .filter(({ id }) => onThisPage.has(id))
        .map((npc) => (
          <Topics key={npc.id} now={now} click={click} npc={npc} />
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
