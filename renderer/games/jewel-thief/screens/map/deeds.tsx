import { type ReactElement, type ReactNode, useState } from 'react';
import undo from '~icons/game-icons/anticlockwise-rotation';
import swords from '~icons/game-icons/crossed-swords';
import mask from '~icons/game-icons/domino-mask';
import hand from '~icons/game-icons/hand';
import hourglass from '~icons/game-icons/hourglass';
import ear from '~icons/game-icons/human-ear';
import lever from '~icons/game-icons/lever';
import bulb from '~icons/game-icons/light-bulb';
import glass from '~icons/game-icons/magnifying-glass';
import chest from '~icons/game-icons/open-chest';
import padlock from '~icons/game-icons/padlock';
import speech from '~icons/game-icons/talk';
import coins from '~icons/game-icons/two-coins';
import door from '~icons/game-icons/wooden-door';
import { Button } from '../../../../ui/components/button';
import type { Deed } from '../../map/chart-schema';
import { Emblem, RiskMark } from './figures';

const ICONS: Record<string, string> = {
  wait: hourglass,
  hide: mask,
  'shut-door': door,
  listen: ear,
  undo,
  hint: bulb,
  take: hand,
  open: chest,
  unlock: padlock,
  solve: padlock,
  attack: swords,
  talk: speech,
  ask: speech,
  trade: coins,
  antic: lever,
  'inspect-detail': glass,
  'inspect-item': glass,
};
const REPEATED = ['wait', 'undo', 'attack'];
const KEYS = [...'1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

interface DeedsProps {
  deeds: Deed[];
  /** While one is pointed at, or has the focus. */
  onPoint(command: string | null): void;
  onChoose(command: string): void;
}

/** A button for each, marked where a guard would have something to say about it. */
export function Deeds({ deeds, onPoint, onChoose }: DeedsProps): ReactNode {
  return deeds.map(({ command, label, type, group, preview }) => (
    <Button
      key={command}
      look="small"
      icon={ICONS[type]}
      data-use={REPEATED.includes(type) ? 'repeats' : 'plays'}
      data-group={group}
      data-risk={preview?.risk}
      aria-description={preview?.text}
      onPointerEnter={() => onPoint(command)}
      onPointerLeave={() => onPoint(null)}
      onFocus={() => onPoint(command)}
      onBlur={() => onPoint(null)}
      onClick={() => onChoose(command)}
    >
      {label}
      {preview && preview.risk !== 'safe' && (
        <Emblem>
          <RiskMark risk={preview.risk} />
        </Emblem>
      )}
    </Button>
  ));
}

/** For answering a puzzle without a keyboard. */
export function Keypad({ onAnswer, onClose }: { onAnswer(text: string): void; onClose(): void }): ReactElement {
  const [text, setText] = useState('');
  const send = (): void => {
    if (text !== '') onAnswer(text);
    setText('');
  };
  return (
    <fieldset className="plan-keypad" aria-label="Answer" data-use="repeats">
      <Button look="small" data-use="once" autoFocus onClick={onClose}>
        Back
      </Button>
      <Button look="small" data-use="plays" onClick={send}>
        Answer: {text || '…'}
      </Button>
      <Button look="small" onClick={() => setText(text.slice(0, -1))}>
        Delete
      </Button>
      {KEYS.map((key) => (
        <Button key={key} look="small" onClick={() => setText(text + key.toLowerCase())}>
          {key}
        </Button>
      ))}
    </fieldset>
  );
}
