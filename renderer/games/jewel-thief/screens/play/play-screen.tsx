import { type ReactElement, useState } from 'react';
import { useEvents } from '../../../../platform/host';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { Screen } from '../../../../ui/components/screen';
import { classes } from '../../../../ui/format';
import { usePace } from '../../../../ui/pace';
import { type OpenWorld, titleOf } from '../../hosting';
import type { State } from '../../rules/state';
import { usePicture } from '../use-picture';
import { AtHand } from './at-hand';
import { Defeat, Victory } from './endings';
import { PuzzleCard } from './puzzle-card';
import { SavesDialog } from './saves-dialog';
import { Sidebar } from './sidebar';
import { Story, useStory } from './story';
import { Table } from './table';
import { usePadPlay } from './use-pad-play';

const SCRIPT_STEP_MS = 900;

/** Types a walkthrough, a command at a time. Returns the way to stop it while it runs. */
function useScript(script: string[], say: (line: string) => void): (() => void) | null {
  const [played, setPlayed] = useState(0);
  usePace(played < script.length ? played : null, SCRIPT_STEP_MS, () => {
    say(script[played] ?? '');
    setPlayed(played + 1);
  });
  return played < script.length ? () => setPlayed(Infinity) : null;
}

export function PlayScreen({ open, onLeave }: { open: OpenWorld; onLeave(): void }): ReactElement {
  const [showsSaves, setShowsSaves] = useState(false);
  const [endingRead, setEndingRead] = useState<State | null>(null);
  const { entry, host, saves, trial } = open;
  const game = useObserved(host);
  const { now, verdict, isLost } = game;
  const { room, state, world } = now;
  const { isCased } = world;
  const title = titleOf(entry, world);
  const story = useStory(host, { id: entry.id, title }, onLeave);
  const { click, leave } = story;
  const stopScript = useScript(trial?.script ?? [], story.say);
  const picture = usePicture(entry.id, room.id);
  const puzzle = state.puzzle === null ? undefined : now.waitingPuzzle;
  const openSaves = (): void => setShowsSaves(true);
  useEvents(host, ({ type }) => type === 'saves' && openSaves());
  usePadPlay(!isCased);

  return (
    <Screen
      className={classes('thief-play', isCased && 'cased')}
      back={{ label: trial ? 'Back to the workshop' : 'Back to the worlds', go: leave }}
    >
      {isCased && <Table game={game} title={title} send={host.send} />}
      <Story
        game={game}
        story={story}
        title={title}
        notes={[
          isCased ? `Turn ${state.clock}` : world.challenges.length > 0 && `Move ${state.turns}`,
          trial !== null && 'Trial run',
        ]}
        picture={picture}
        tools={stopScript && <Button onClick={stopScript}>Take over</Button>}
      >
        {puzzle && <PuzzleCard key={puzzle.id} now={now} puzzle={puzzle} click={click} />}
        {state.outcome === 'playing' && !isLost && !isCased && <AtHand game={game} click={click} />}
        {(state.outcome === 'dead' || isLost) && <Defeat click={click} openSaves={openSaves} />}
        {endingRead === state && <Button onClick={() => setEndingRead(null)}>Back to the ending</Button>}
      </Story>
      <Sidebar now={now} click={click} closeMaps={story.closeMaps} openSaves={openSaves} />
      {showsSaves && <SavesDialog now={now} saves={saves} click={click} onClose={() => setShowsSaves(false)} />}
      {state.outcome === 'won' && endingRead !== state && (
        <Victory
          world={entry.id}
          now={now}
          verdict={verdict}
          click={click}
          leave={leave}
          onClose={() => setEndingRead(state)}
        />
      )}
    </Screen>
  );
}
