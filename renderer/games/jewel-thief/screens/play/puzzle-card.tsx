import './cards.css';
import { type ReactElement, useState } from 'react';
import bulb from '~icons/game-icons/light-bulb';
import { range } from '../../../../core/lists';
import { counted } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { doing } from '../../parser/meaning';
import { attemptsLeft, isHeldByPuzzle } from '../../rules/actions/puzzles';
import type { Situation } from '../../rules/state';
import type { Puzzle } from '../../world/model';
import { Keypad } from '../map/deeds';
import type { Click } from './click';

const MOST_PIPS = 9;

interface PuzzleCardProps {
  now: Situation;
  click: Click;
  puzzle: Puzzle;
}

export function PuzzleCard({ now, click, puzzle }: PuzzleCardProps): ReactElement {
  const [showsKeys, setShowsKeys] = useState(false);
  const left = attemptsLeft(now, puzzle);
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
        {showsKeys ? (
          <Keypad
            onAnswer={(text) => click(text, doing({ type: 'answer', text }))}
            onClose={() => setShowsKeys(false)}
          />
        ) : (
          <>
            <Button look="small" autoFocus={padIsInHand.value} onClick={() => setShowsKeys(true)}>
              Answer…
            </Button>
            {puzzle.hints.length > 0 && (
              <Button look="small" icon={bulb} onClick={() => click('hint', { type: 'hint' })}>
                Hint
              </Button>
            )}
            <Button look="small" onClick={() => click('give up', doing({ type: 'give-up' }))}>
              {isHeldByPuzzle(now) ? 'Give up' : 'Leave it for now'}
            </Button>
          </>
        )}
      </div>
    </section>
  );
}
