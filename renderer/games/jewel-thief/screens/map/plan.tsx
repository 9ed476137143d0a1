import './plan.css';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useObserved } from '../../../../platform/observable';
import { settings } from '../../../../platform/settings';
import type { Chart, ChartFloor, ChartMove, Order } from '../../map/chart-schema';
import { READABLE_SCALE } from '../../map/sheet';
import type { Trace } from '../../map/trace';
import { TURNS_AHEAD } from '../../rules/guards/terms';
import { PLAN } from '../../text/plan';
import { colourOf } from './figures';
import { GuardList } from './guard-list';
import { MoveMarks, Washes } from './move-marks';
import { Pieces } from './pieces';
import { PlanControls } from './plan-controls';
import { PlanInView } from './plan-in-view';
import { LookAhead, Verdict } from './plan-status';
import { Traces } from './traces';
import { useChoice } from './use-choice';
import { useSteering } from './use-steering';
import { type Pointed, Viewer } from './viewer';

interface PlanProps {
  chart: Chart;
  /** The one to show. */
  floor: ChartFloor;
  /** Asks for another to be shown. */
  showFloor?(floor: string): void;
  /** Without this, or without `chart.play`, the plan is only to be looked at. */
  onOrder?(order: Order): void;
  traces?: Trace[];
  /** With no transcript and pack beside it, the plan offers the pack as well. */
  standsAlone?: boolean;
  /** Shown in place of the drawing. */
  picture?: ReactElement;
  tools?: ReactNode;
}

/** One floor of a chart, with its pieces and all that it takes to play on it. It knows no game, and no window. */
export function Plan(props: PlanProps): ReactElement {
  const { chart, floor, showFloor, onOrder, traces = [], standsAlone = false, picture, tools } = props;
  const { board } = chart;
  const play = onOrder ? chart.play : null;
  const choice = useChoice(board);
  const [chosenGuard, setChosenGuard] = useState<number | null>(null);
  const { textSize } = useObserved(settings);
  const [frame, controls] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  const { aimed, pointed, turnsAhead } = choice;
  const moves = play && turnsAhead === 0 ? choice.moves : [];
  const pointedAt = play && [...board.moves, ...play.deeds].find(({ command }) => command === pointed);
  const preview = (turnsAhead === 0 && (pointedAt ?? aimed)?.preview) || null;
  const send = (text: string): void => {
    choice.clear();
    onOrder?.({ type: 'command', text });
  };
  const moveAt = ({ room, command }: Pointed): ChartMove | undefined => {
    if (command) return board.moves.find((move) => move.command === command);
    const leading = moves.filter(({ to }) => room && to?.room === room.id);
    return leading.find((move) => move.preview.risk !== 'shut') ?? leading[0];
  };
  const click = (target: Pointed): void => {
    const move = moveAt(target);
    const isOnFoot = choice.manner === 'go' || choice.manner === 'sneak';
    if (turnsAhead > 0) choice.clear();
    else if (move) send(move.command);
    else if (play && isOnFoot && target.room?.name && target.room.id !== board.thief.room)
      onOrder?.({ type: 'walk', text: target.room.id });
  };

  const toButtons = (): void => controls.current?.querySelector('button')?.focus();
  const toFirstDeed = (): void =>
    (
      controls.current?.querySelector<HTMLElement>('[data-group=room]') ?? controls.current?.querySelector('button')
    )?.focus();
  const onKeyDown = useSteering(
    frame,
    play && {
      aim(heading) {
        showFloor?.(board.thief.floor);
        choice.aimAt(heading);
      },
      confirm: () => (aimed ? send(aimed.command) : toFirstDeed()),
      cancel() {
        choice.clear();
        return aimed !== undefined || turnsAhead > 0;
      },
      toButtons,
      send,
      lookAhead: (by) => choice.lookAhead(Math.min(TURNS_AHEAD, Math.max(0, turnsAhead + by))),
    },
  );
  // A button may be gone once it has been pressed, and the keys and the gamepad must still have something to work.
  useEffect(() => {
    if (play && document.activeElement === document.body) frame.current?.focus();
  }, [play, frame]);

  const guards = board.guards.filter(
    ({ number, spot, ahead, stairs }) =>
      [spot, stairs?.spot, ...ahead].some((each) => each?.floor === floor.id) ||
      floor.rounds.some((round) => round.number === number),
  );
  const chosen = pointedAt ? undefined : guards.find(({ number }) => number === chosenGuard);
  const lures = (preview?.drawn ?? []).map(
    ([number, rooms]): Trace => ({ name: `guard ${number}`, rooms, colour: colourOf(number), isDashed: true }),
  );
  return (
    // After a click on any of its buttons, the arrows should still choose a move.
    <section className="plan" aria-label="Plan" onPointerUp={() => play && frame.current?.focus()}>
      <Viewer
        ref={frame}
        floor={picture ? null : floor}
        hasKey={false}
        leastScale={(READABLE_SCALE * textSize) / 100}
        here={board.thief.room}
        label={play ? PLAN.keysToPlay : undefined}
        onClick={click}
        onPoint={(target) => choice.point((target && moveAt(target)?.command) ?? null)}
        onKeyDown={onKeyDown}
        tools={
          <>
            {tools}
            {board.guards.some(({ ahead }) => ahead.length > 0) && (
              <LookAhead turns={turnsAhead} onChange={choice.lookAhead} />
            )}
          </>
        }
      >
        {(view) =>
          picture ?? (
            <PlanInView
              floor={floor}
              title={chart.title}
              here={board.thief.room}
              hasKey={false}
              view={view}
              chosenRound={chosen?.number}
              beneath={
                <>
                  {board.isGuarded && <Washes floor={floor.id} moves={moves} preview={preview} />}
                  <Traces traces={[...traces, ...lures]} floor={floor} />
                </>
              }
            >
              <Pieces key={floor.id} floor={floor.id} board={board} turnsAhead={turnsAhead} preview={preview} />
              {board.thief.floor === floor.id && (
                <MoveMarks board={board} moves={moves} aimed={moves.find((move) => move.preview === preview)} />
              )}
            </PlanInView>
          )
        }
      </Viewer>
      {board.isGuarded && (
        <GuardList
          guards={guards}
          elsewhere={({ spot }) => chart.floors.find(({ id }) => id === spot.floor && id !== floor.id)?.name}
          onPoint={setChosenGuard}
          onChoose={({ spot }) => showFloor?.(spot.floor)}
        />
      )}
      {(play || board.isGuarded) && (
        <Verdict
          guard={chosen}
          preview={preview}
          turnsAhead={turnsAhead}
          isUnexplored={floor.rooms.every(({ name }) => name === null)}
          isPlayed={play !== null && board.moves.length > 0}
          canSneak={board.moves.some(({ kind }) => kind === 'sneak')}
        />
      )}
      {play && onOrder && (
        <PlanControls
          {...choice}
          ref={controls}
          board={board}
          play={play}
          standsAlone={standsAlone}
          onPoint={choice.point}
          onOrder={onOrder}
        />
      )}
    </section>
  );
}
