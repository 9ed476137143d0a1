import './dice-table.css';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { range } from '../../../../../../core/lists';
import { playSound, SOUNDS } from '../../../../../../platform/sound';
import { Button } from '../../../../../../ui/components/button';
import { classes } from '../../../../../../ui/format';
import { focusFirst, useFocusFirst } from '../../../../../../ui/input/focus';
import { useShortcuts } from '../../../../../../ui/input/keys';
import { EXCHANGES_IN_A_HAND } from '../../content/tower';
import type { Exchange } from '../../rules/exchange';
import { type Outlook, outlookOf } from '../../rules/layout';
import type { FightMove } from '../../rules/moves';
import type { TowerFight } from '../../rules/tower-fight';
import type { Tool } from '../../rules/traits';
import {
  carriedText,
  championsOutlookText,
  commitText,
  exchangeText,
  lessonFor,
  promptText,
  TOOL_WORDS,
  yourOutlookText,
} from '../../text/fight';
import { ExchangeCard } from './exchange-card';
import { Dice, keyOf, Tools, toolsIn } from './hand-row';
import { useCommit } from './use-commit';
import { useHand } from './use-hand';

/** Where the exchanges that are laid out would leave both sides. */
function Outcome({ fight, outlook }: { fight: TowerFight; outlook: Outlook }): ReactElement {
  const { after } = outlook;
  return (
    <>
      <b className={after.winner === 'b' ? 'error' : 'side-a'}>{yourOutlookText(fight, after)}</b>{' '}
      <b className="side-b">{championsOutlookText(fight, outlook)}</b>
    </>
  );
}

interface DiceTableProps {
  fight: TowerFight;
  gold: number;
  /** The exchange that has just been played. */
  latest: Exchange | null;
  teaches: boolean;
  isLastFight: boolean;
  send(move: FightMove): void;
}

/** One hand of a fight. Give each hand a key, so that it starts with no die laid. */
export function DiceTable({ fight, gold, latest, teaches, isLastFight, send }: DiceTableProps): ReactElement {
  const panel = useFocusFirst();
  const commitButton = useRef<HTMLButtonElement>(null);
  const hand = useHand(fight, send);
  const { isPlaying, commit, skip } = useCommit(send);
  const outlook = outlookOf(fight, hand.layout, gold);
  const { previews, placings, after } = outlook;
  const { table, round } = fight.snapshot;

  const focusAFreeDie = (pressed?: number): void => {
    const place = table.hand.findIndex(({ die }) => die !== pressed && !hand.layout.includes(die));
    panel.current?.querySelectorAll<HTMLElement>('.ascent-hand button')[Math.max(0, place)]?.focus();
  };
  const pressDie = (die: number): void => {
    if (hand.pressDie(die)) commitButton.current?.focus();
  };
  const pressKeyOf = (die: number): void => {
    // Enter should then commit what is laid, and not press whichever die had the focus.
    hand.pressDie(die);
    commitButton.current?.focus();
  };
  const pressTool = (tool: Tool): void => {
    hand.toggle(tool);
    if (tool !== 'jinx' && tool !== hand.tool) focusAFreeDie();
  };
  const takeBack = (): void =>
    hand.lay(
      hand.layout.findLastIndex((die) => die !== null),
      null,
    );
  const clear = (): void => {
    hand.clear();
    if (panel.current) focusFirst(panel.current);
  };
  const commitWhatIsLaid = (): void => {
    if (placings.length === 0) return playSound(SOUNDS.refuse);
    hand.letGo();
    commit(placings);
  };
  const shortcuts: [key: string | number, act: () => void][] = [
    ...table.hand.map(({ die }): [number, () => void] => [die + 1, () => pressKeyOf(die)]),
    ...toolsIn(fight).map((tool): [string, () => void] => [keyOf(tool).toLowerCase(), () => pressTool(tool)]),
    ['backspace', takeBack],
    ['delete', clear],
  ];
  useShortcuts(Object.fromEntries(shortcuts.map(([key, act]) => [key, isPlaying ? skip : act])));

  // With large text, what a die brings up can push the focused button out of view.
  useLayoutEffect(() => {
    if (panel.current?.contains(document.activeElement)) document.activeElement?.scrollIntoView({ block: 'nearest' });
  });

  const isWhole = placings.length === table.exchanges.length || after.winner !== null;
  const isFatal = after.winner === 'b' && !isPlaying;
  return (
    <section
      ref={panel}
      className="ascent-table panel"
      aria-label="The dice"
      data-use="plays"
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !hand.tool) return;
        event.preventDefault();
        hand.toggle(hand.tool);
      }}
    >
      {teaches && <p className="ascent-lesson">{lessonFor(fight, outlook, hand.layout)}</p>}
      <div className="ascent-exchanges" inert={isPlaying}>
        {range(EXCHANGES_IN_A_HAND - table.exchanges.length).map((nth, _, played) => (
          <p key={nth} className="ascent-exchange played">
            {latest && nth === played.length - 1 ? exchangeText(latest) : 'Played.'}
          </p>
        ))}
        {previews.map((preview, nth) => (
          <ExchangeCard
            // biome-ignore lint/suspicious/noArrayIndexKey: this is the exchange's number in the fight.
            key={round + nth}
            fight={fight}
            nth={nth}
            hand={hand}
            preview={preview}
            isNeedless={after.winner !== null && nth >= placings.length}
          />
        ))}
      </div>
      <div className="ascent-dice" inert={isPlaying}>
        <Tools fight={fight} hand={hand} press={pressTool} />
        <Dice fight={fight} hand={hand} press={pressDie} />
      </div>
      <p className="ascent-outlook" role="status">
        {hand.tool ? (
          <b>{TOOL_WORDS[hand.tool].prompt}</b>
        ) : placings.length > 0 ? (
          <Outcome fight={fight} outlook={outlook} />
        ) : (
          <b>{promptText(fight, isLastFight)}</b>
        )}{' '}
        <small>{carriedText(fight)}</small>
      </p>
      <div className="ascent-commit">
        <Button look="small" disabled={isPlaying} data-tip="Key: Delete" onClick={clear}>
          Clear
        </Button>
        <Button
          ref={commitButton}
          look={isWhole && !isFatal ? 'primary' : 'plain'}
          className={classes(isFatal && 'fatal')}
          data-use={isPlaying ? 'skips' : undefined}
          aria-disabled={placings.length === 0}
          onClick={isPlaying ? skip : commitWhatIsLaid}
        >
          {isPlaying ? 'Skip' : commitText(outlook)}
        </Button>
      </div>
    </section>
  );
}
