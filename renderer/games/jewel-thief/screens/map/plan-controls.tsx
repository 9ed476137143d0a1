import { type ReactElement, type RefObject, useState } from 'react';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import type { Board, Deed, Order, Play } from '../../map/chart-schema';
import { MANNERS, type Manner } from '../../rules/guards/terms';
import { Deeds, Keypad } from './deeds';

const MANNER_NAMES: Record<Manner, string> = { go: 'Walk', sneak: 'Sneak', peek: 'Peek', throw: 'Throw' };

interface PlanControlsProps {
  board: Board;
  play: Play;
  /** With no transcript and pack beside it, the plan has to offer those too. */
  standsAlone: boolean;
  manner: Manner;
  setManner(manner: Manner): void;
  /** The name of what would be thrown. */
  missile: string | undefined;
  nextMissile(): void;
  onPoint(command: string | null): void;
  onOrder(order: Order): void;
  ref: RefObject<HTMLDivElement | null>;
}

/** The buttons under a plan: how to take an exit, and all that can be done without taking one. */
export function PlanControls(props: PlanControlsProps): ReactElement {
  const { board, play, standsAlone, manner, setManner, missile, nextMissile, onPoint, onOrder, ref } = props;
  const [wantsPack, setWantsPack] = useState(false);
  const [wantsKeys, setWantsKeys] = useState(false);
  if (wantsKeys && !play.wantsAnswer) setWantsKeys(false);
  const manners = MANNERS.filter((each) => board.moves.some(({ kind }) => kind === each));
  const inGroup = (group: Deed['group']): Deed[] => play.deeds.filter((deed) => deed.group === group);
  const hasPack = standsAlone && inGroup('pack').length > 0;
  const showsPack = hasPack && wantsPack;
  const buttons = (group: Deed['group']): ReactElement => (
    <Deeds deeds={inGroup(group)} onPoint={onPoint} onChoose={(text) => onOrder({ type: 'command', text })} />
  );
  if (wantsKeys)
    return (
      <div ref={ref} className="plan-controls scroller">
        <Keypad onAnswer={(text) => onOrder({ type: 'answer', text })} onClose={() => setWantsKeys(false)} />
      </div>
    );
  return (
    <div ref={ref} className="plan-controls scroller">
      {manners.length > 1 && (
        <Choice
          label="How to take an exit"
          hideLabel
          options={manners.map((each) => [each, MANNER_NAMES[each]])}
          value={manner}
          onChange={setManner}
        />
      )}
      {buttons('always')}
      {hasPack && (
        <Button look="small" aria-pressed={showsPack} onClick={() => setWantsPack(!showsPack)}>
          Pack
        </Button>
      )}
      {manner === 'throw' && (
        <Button look="small" data-use="repeats" data-tip="Throw something else" onClick={nextMissile}>
          Throwing: {missile} ›
        </Button>
      )}
      {play.wantsAnswer && (
        <Button look="small" onClick={() => setWantsKeys(true)}>
          Answer
        </Button>
      )}
      {buttons(showsPack ? 'pack' : 'room')}
    </div>
  );
}
