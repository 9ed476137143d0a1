import './play.css';
import { type ReactElement, type ReactNode, type RefObject, useRef, useState } from 'react';
import { useEvents } from '../../../../platform/host';
import { useSoundscape } from '../../../../platform/soundscape';
import { Icon } from '../../../../ui/components/icon';
import { classes } from '../../../../ui/format';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { isTyping, useKeyDown } from '../../../../ui/input/keys';
import { isDark } from '../../rules/sight';
import { soundscapeOf } from '../../rules/soundscape';
import type { HeistState } from '../../session/heist';
import { dangerText } from '../../text/play';
import { emblemFor } from '../emblems';
import type { Click, HeistHost } from './click';
import { Prompt } from './prompt';
import { Transcript } from './transcript';
import { useMaps } from './use-maps';

/** What a screen needs in order to talk to a heist. */
interface Telling {
  /** What is in the prompt. */
  text: string;
  setText(text: string): void;
  input: RefObject<HTMLInputElement | null>;
  say(line: string): void;
  setAside(line: string): void;
  click: Click;
  /** Null while no map is open. */
  closeMaps: (() => void) | null;
  /** Keeps what has been typed, and goes. */
  leave(): void;
}

/** Connects a heist to the keyboard, the speakers and the map windows. */
export function useStory(host: HeistHost, world: { id: string; title: string }, onLeave: () => void): Telling {
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const { now } = host.value;
  const setAside = (line: string): void => host.send({ type: 'set-aside', line });
  const leave = (): void => {
    if (text.trim() !== '') setAside(text);
    onLeave();
  };

  const closeMaps = useMaps(host, world);
  useSoundscape(soundscapeOf(now));
  useEvents(host, ({ type }) => type === 'quit' && leave());
  useKeyDown(({ key, target, ctrlKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !isTyping(target)) input.current?.focus();
  });
  return {
    text,
    setText,
    input,
    say: (line) => host.send({ type: 'say', line }),
    setAside,
    // The button may be gone after its click, so the keyboard goes back to the prompt, unless a plan is there to take it.
    // A gamepad has no use for the prompt.
    click(label, meaning) {
      host.send({ type: 'click', label, meaning });
      if (!now.world.isCased && !padIsInHand.value) input.current?.focus();
    },
    closeMaps,
    leave,
  };
}

interface StoryProps {
  game: HeistState;
  story: Telling;
  title: string;
  /** More to say of how things stand, under the room's name. */
  notes?: (string | false)[];
  /** What is about to change. */
  countdowns?: string[];
  picture?: string | null;
  /** Beside the room's name. */
  tools?: ReactNode;
  /** Between the transcript and the prompt. */
  children: ReactNode;
}

/** The reading column. */
export function Story({
  game,
  story,
  title,
  notes = [],
  countdowns = [],
  picture,
  tools,
  children,
}: StoryProps): ReactElement {
  const { now, transcript, typed } = game;
  const { room, state, world } = now;
  const standing = [world.floors.get(room.floor), room.checkpoint && 'Checkpoint', ...notes]
    .filter(Boolean)
    .join(' · ');
  const danger = dangerText(now);
  const pressing = [danger, isDark(now) && 'Dark', state.hiding !== null && 'Hidden', ...countdowns].filter(
    (text) => text !== false,
  );
  return (
    <div className="thief-page panel">
      <header key={room.id}>
        <span className="thief-emblem">
          <Icon svg={emblemFor(room.name)} />
        </span>
        <div>
          <h1 dir="auto">{room.name}</h1>
          <small>
            <span className="thief-world-name">
              {title}
              {standing && ' · '}
            </span>
            {standing}
          </small>
        </div>
        {tools}
      </header>
      {pressing.length > 0 && (
        <ul className={classes('thief-pressing', danger && 'hunted')}>
          {[...new Set(pressing)].map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      {picture && !isDark(now) && <img key={picture} className="thief-picture" src={picture} alt="" />}
      <Transcript lines={transcript} details={isDark(now) ? [] : room.details} click={story.click} />
      <div className="thief-tray">{children}</div>
      <Prompt
        ref={story.input}
        now={now}
        text={story.text}
        setText={story.setText}
        typed={typed}
        onSubmit={story.say}
        onSetAside={story.setAside}
      />
    </div>
  );
}
