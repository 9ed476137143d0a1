import { type ReactElement, useState } from 'react';
import swords from '~icons/game-icons/crossed-swords';
import hand from '~icons/game-icons/hand';
import bulb from '~icons/game-icons/light-bulb';
import padlock from '~icons/game-icons/padlock';
import run from '~icons/game-icons/run';
import speech from '~icons/game-icons/talk';
import coins from '~icons/game-icons/two-coins';
import { range } from '../../../core/lists';
import { counted } from '../../../core/words';
import { Button } from '../../../ui/components/button';
import { doing } from '../parser/meaning';
import type { Action } from '../rules/actions';
import { openTrades } from '../rules/dealing';
import { stackName } from '../rules/describe';
import { wayBack } from '../rules/moving';
import { isHeldByPuzzle, obstacleTo } from '../rules/puzzles';
import type { Situation } from '../rules/state';
import { get, type Puzzle } from '../world/model';
import type { Click } from './click';

interface AtHandProps {
  now: Situation;
  click: Click;
}

const KEYS = [...'1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const MOST_PIPS = 9;

/** A button for everything in the room that can be fought, taken or talked to. */
export function AtHand({ now, click }: AtHandProps): ReactElement {
  const { world, foes, npcs, waitingPuzzle, state } = now;
  const offers: [label: string, icon: string, action: Action][] = [];
  for (const id of new Set(foes.map((foe) => foe.id)))
    offers.push([`Attack ${get(world.characters, id).name}`, swords, { type: 'attack', id }]);
  if (foes.length > 0 && wayBack(now)) offers.push(['Flee back', run, { type: 'flee', direction: null }]);
  for (const npc of new Set(npcs)) {
    offers.push([`Talk to ${npc.name}`, speech, { type: 'talk', id: npc.id }]);
    for (const { wants } of openTrades(now, npc).filter((deal) => now.held(deal.wants.item) >= deal.wants.count)) {
      offers.push([
        `Give ${stackName(world, wants)} to ${npc.name}`,
        coins,
        { type: 'trade', id: npc.id, item: wants.item },
      ]);
    }
  }
  for (const stack of now.itemsIn(now.room))
    offers.push([`Take ${stackName(world, stack)}`, hand, { type: 'take', id: stack.item }]);
  if (waitingPuzzle && state.puzzle === null && !obstacleTo(now, waitingPuzzle))
    offers.push([`Solve ${waitingPuzzle.name}`, padlock, { type: 'solve' }]);

  return (
    <div className="thief-at-hand">
      {offers.map(([label, icon, action]) => (
        <Button
          key={JSON.stringify(action)}
          look="small"
          icon={icon}
          className={action.type}
          data-use={action.type === 'attack' ? 'repeats' : 'plays'}
          onClick={() => click(label.toLowerCase(), doing(action))}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

export function PuzzleCard({
  now,
  click,
  puzzle,
  edit,
}: AtHandProps & { puzzle: Puzzle; edit(change: (text: string) => string): void }): ReactElement {
  const [showsKeys, setShowsKeys] = useState(false);
  const left = Math.max(1, puzzle.attempts - now.state.wrongAnswers);
  return (
    <section className="thief-puzzle" aria-label="Puzzle">
      <header>
        <h2>{puzzle.name}</h2>
        <span>
          {puzzle.attempts <= MOST_PIPS &&
            range(puzzle.attempts).map((pip) => <i key={pip} className={pip < left ? 'left' : undefined} />)}{' '}
          {counted(left, 'attempt')} left
        </span>
      </header>
      <p dir="auto">{puzzle.question}</p>
      <div className="thief-at-hand" data-use="plays">
        {puzzle.hints.length > 0 && (
          <Button look="small" icon={bulb} onClick={() => click('hint', { type: 'hint' })}>
            Hint
          </Button>
        )}
        <Button look="small" onClick={() => click('give up', doing({ type: 'give-up' }))}>
          {isHeldByPuzzle(now) ? 'Give up' : 'Leave it for now'}
        </Button>
        <Button look="small" aria-expanded={showsKeys} onClick={() => setShowsKeys(!showsKeys)}>
          On-screen keys
        </Button>
      </div>
      {showsKeys && (
        <div className="thief-keys" data-use="repeats">
          {KEYS.map((key) => (
            <Button key={key} look="small" tabIndex={-1} onClick={() => edit((text) => text + key.toLowerCase())}>
              {key}
            </Button>
          ))}
          <Button look="small" tabIndex={-1} onClick={() => edit((text) => text.slice(0, -1))}>
            Delete
          </Button>
        </div>
      )}
    </section>
  );
}
