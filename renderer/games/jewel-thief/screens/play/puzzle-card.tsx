import './cards.css';
import { type ReactElement, useState } from 'react';
import bulb from '~icons/game-icons/light-bulb';
import { range } from '../../../../core/lists';
import { counted } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import { doing } from '../../parser/meaning';
import { attemptsLeft, isHeldByPuzzle } from '../../rules/actions/puzzles';
import type { Situation } from '../../rules/state';
import type { Puzzle } from '../../world/model';
import type { Click } from './click';

const KEYS = [...'1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const MOST_PIPS = 9;

interface PuzzleCardProps {
  now: Situation;
  click: Click;
  puzzle: Puzzle;
  edit(change: (text: string) => string): void;
}

export function PuzzleCard({ now, click, puzzle, edit }: PuzzleCardProps): ReactElement {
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
