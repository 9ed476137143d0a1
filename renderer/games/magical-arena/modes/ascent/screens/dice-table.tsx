import './dice-table.css';
import { type ReactElement, useRef } from 'react';
import { playSound, SOUNDS } from '../../../../../platform/sound';
import { Button } from '../../../../../ui/components/button';
import { Icon } from '../../../../../ui/components/icon';
import { classes } from '../../../../../ui/format';
import { useFocusFirst } from '../../../../../ui/input/focus';
import { useShortcuts } from '../../../../../ui/input/keys';
import { Die } from '../../../common/screens/die';
import { STAT_ICONS } from '../../../common/screens/stat-field';
import type { Exchange } from '../rules/exchange';
import type { FightMove } from '../rules/run';
import type { TowerFight } from '../rules/tower-fight';
import { TOOLS, type Tool } from '../rules/traits';
import { exchangeText, lessonFor, TOOL_WORDS } from '../text';
import { draggedAs, takesDice } from './dragging';
import { TOOL_ICONS } from './icons';
import { Outlook, Sums } from './sums';
import { useHand } from './use-hand';

interface DiceTableProps {
  fight: TowerFight;
  /** The blows of the round before. */
  latest: Exchange | null;
  teaches: boolean;
  send(move: FightMove): void;
}

const keyOf = (tool: Tool): string => TOOL_WORDS[tool].label.charAt(0);

/** One round of a fight. Give each round a key, so that it starts with no die placed. */
export function DiceTable({ fight, latest, teaches, send }: DiceTableProps): ReactElement {
  const panel = useFocusFirst();
  const commit = useRef<HTMLButtonElement>(null);
  const hand = useHand(fight, send);
  const { placing, roles, tool: waiting } = hand;
  const { table, lastStrike } = fight.clash;
  const exchange = placing && fight.foresee(placing);
  const tools = TOOLS.filter((tool) => fight.matchup.tools[tool] > 0 || fight.usesLeft(tool) > 0);

  const pick = (die: number): void => {
    if (hand.pick(die)) commit.current?.focus();
  };
  const toggle = (tool: Tool): void => {
    hand.toggle(tool);
    const lowest = table.hand.indexOf(Math.min(...table.hand));
    const isDone = placing && (tool === 'jinx' || tool === waiting);
    (isDone ? commit.current : panel.current?.querySelectorAll<HTMLElement>('.ascent-hand button')[lowest])?.focus();
  };
  useShortcuts({
    ...Object.fromEntries(table.hand.map((_, die) => [die + 1, () => pick(die)])),
    ...Object.fromEntries(tools.map((tool) => [keyOf(tool).toLowerCase(), () => toggle(tool)])),
  });

  const prompt = roles.strike === null ? 'Pick a die to strike with.' : 'Now pick a die to guard with.';
  return (
    <section
      ref={panel}
      className="ascent-table panel"
      aria-label="The dice"
      data-use="plays"
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !waiting) return;
        event.preventDefault();
        hand.toggle(waiting);
      }}
    >
      {teaches && <p className="ascent-lesson">{lessonFor(fight, placing !== null)}</p>}
      <Sums fight={fight} hand={hand} exchange={exchange} />
      <p className="ascent-outlook" role="status">
        {exchange && !waiting ? (
          <Outlook fight={fight} exchange={exchange} />
        ) : (
          <>
            <b>{waiting ? TOOL_WORDS[waiting].prompt : prompt}</b>{' '}
            <small>
              {latest ? exchangeText(latest) : ''} {lastStrike > 0 && `Your last strike die was ${lastStrike}.`}
            </small>
          </>
        )}
      </p>
      <div className={classes('ascent-hand', waiting && 'wanted')}>
        {table.hand.map((face, die) => {
          const role = die === roles.strike ? 'strike' : die === roles.guard && 'guard';
          return (
            <Button
              // biome-ignore lint/suspicious/noArrayIndexKey: a die is known by its place in the hand.
              key={die}
              look="bare"
              first={die === 0}
              aria-label={`Die ${die + 1}: ${face}${role ? `, to ${role}` : ''}`}
              aria-disabled={waiting !== null && !hand.canUse(waiting, die)}
              onClick={() => pick(die)}
              {...draggedAs(die)}
            >
              <Die key={hand.throwsOf(die)} face={face} side="a" />
              {role && <Icon svg={STAT_ICONS[role === 'strike' ? 'attack' : 'strength']} />}
              <kbd>{die + 1}</kbd>
            </Button>
          );
        })}
        {table.kept > 0 && (
          <figure>
            <Die face={table.kept} side="a" />
            <figcaption>Kept</figcaption>
          </figure>
        )}
      </div>
      <div className="ascent-tools">
        {tools.map((tool) => (
          <Button
            key={tool}
            look="small"
            icon={TOOL_ICONS[tool]}
            data-tip={`Key: ${keyOf(tool)}`}
            aria-pressed={tool === waiting}
            disabled={!hand.canUse(tool)}
            onClick={() => toggle(tool)}
            {...takesDice((die) => hand.apply(tool, tool === 'jinx' ? 0 : die))}
          >
            <span>{TOOL_WORDS[tool].label}</span> <b>×{fight.usesLeft(tool)}</b>
          </Button>
        ))}
      </div>
      <Button
        ref={commit}
        look={placing ? 'primary' : 'plain'}
        aria-disabled={!placing}
        onClick={() => (placing ? send(placing) : playSound(SOUNDS.refuse))}
      >
        Commit
      </Button>
    </section>
  );
}
