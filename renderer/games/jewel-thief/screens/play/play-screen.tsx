import './play.css';
import { type ReactElement, useRef, useState } from 'react';
import { useEvents } from '../../../../platform/host';
import { useObserved } from '../../../../platform/observable';
import { useSoundscape } from '../../../../platform/soundscape';
import { Button } from '../../../../ui/components/button';
import { Icon } from '../../../../ui/components/icon';
import { Screen } from '../../../../ui/components/screen';
import { classes } from '../../../../ui/format';
import { isTyping, useKeyDown } from '../../../../ui/input/keys';
import { usePace } from '../../../../ui/pace';
import { type OpenWorld, titleOf } from '../../hosting';
import { isDark } from '../../rules/sight';
import { soundscapeOf } from '../../rules/soundscape';
import type { State } from '../../rules/state';
import { emblemFor } from '../emblems';
import { usePicture } from '../use-picture';
import { AtHand } from './at-hand';
import type { Click } from './click';
import { Defeat, Victory } from './endings';
import { Prompt } from './prompt';
import { PuzzleCard } from './puzzle-card';
import { SavesDialog } from './saves-dialog';
import { Sidebar } from './sidebar';
import { Table } from './table';
import { Transcript } from './transcript';
import { useMaps } from './use-maps';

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
  const [text, setText] = useState('');
  const [showsSaves, setShowsSaves] = useState(false);
  const [endingRead, setEndingRead] = useState<State | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const { entry, host, saves, trial } = open;
  const game = useObserved(host);
  const { now, verdict, transcript, typed, inspected, isLost } = game;
  const { isCased } = now.world;
  const say = (line: string): void => host.send({ type: 'say', line });
  const setAside = (line: string): void => host.send({ type: 'set-aside', line });
  const stopScript = useScript(trial?.script ?? [], say);
  const leave = (): void => {
    if (text.trim() !== '') setAside(text);
    onLeave();
  };

  useMaps(open);
  useSoundscape(soundscapeOf(now));
  useEvents(host, ({ type }) => {
    if (type === 'quit') leave();
    if (type === 'saves') setShowsSaves(true);
  });
  // The button may be gone after its click, so the keyboard goes back to the prompt, unless a plan is there to take it.
  const click: Click = (label, meaning) => {
    host.send({ type: 'click', label, meaning });
    if (!isCased) input.current?.focus();
  };
  useKeyDown(({ key, target, ctrlKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !isTyping(target)) input.current?.focus();
  });

  const { room, state, world } = now;
  const picture = usePicture(entry.id, room.id);
  const puzzle = state.puzzle === null ? undefined : now.waitingPuzzle;
  const openSaves = (): void => setShowsSaves(true);
  const standing = [
    world.floors.get(room.floor),
    room.checkpoint && 'Checkpoint',
    isDark(now) && 'Dark',
    state.hiding !== null && 'Hidden',
    (isCased || world.challenges.length > 0) && `Turn ${state.turns}`,
    trial && 'Trial run',
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <Screen
      className={classes('thief-play', isCased && 'cased')}
      back={{ label: trial ? 'Back to the workshop' : 'Back to the worlds', go: leave }}
    >
      {isCased && <Table game={game} title={titleOf(entry, world)} send={host.send} />}
      <div className="thief-page panel">
        <header key={room.id}>
          <span className="thief-emblem">
            <Icon svg={emblemFor(room.name)} />
          </span>
          <div>
            <h1 dir="auto">{room.name}</h1>
            <small>
              <span className="thief-world-name">
                {titleOf(entry, world)}
                {standing && ' · '}
              </span>
              {standing}
            </small>
          </div>
          {stopScript && <Button onClick={stopScript}>Take over</Button>}
        </header>
        {picture && !isDark(now) && <img key={picture} className="thief-picture" src={picture} alt="" />}
        <Transcript lines={transcript} details={isDark(now) ? [] : room.details} click={click} />
        <div className="thief-tray">
          {puzzle && <PuzzleCard key={puzzle.id} now={now} puzzle={puzzle} click={click} edit={setText} />}
          {state.outcome === 'playing' && !isLost && !isCased && (
            <AtHand now={now} click={click} inspected={inspected} />
          )}
          {(state.outcome === 'dead' || isLost) && <Defeat click={click} openSaves={openSaves} />}
        </div>
        <Prompt
          ref={input}
          now={now}
          text={text}
          setText={setText}
          typed={typed}
          onSubmit={say}
          onSetAside={setAside}
        />
      </div>
      <Sidebar now={now} click={click} openSaves={openSaves} />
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
