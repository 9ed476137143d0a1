import './coach.css';
import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { prizesOf } from '../../../editor/goals';
import type { World } from '../../../world/model';
import { stepBack } from '../actions';
import { useEditing } from '../editing';

/** The author of a larger world needs no first steps. */
const FIRST_HEIST = 12;

function nextStep(world: World): string {
  const { rooms, guards } = world;
  if (rooms.size > FIRST_HEIST) return 'Click a room or a door to change it. Drag to look around.';
  if (rooms.size < 3) return 'Click a dashed square to add a room, and type its name.';
  if (prizesOf(world).length === 0) return 'Add more rooms. Then choose the best of them, and press Prize.';
  if ([...rooms.values()].every(({ locks }) => Object.keys(locks).length === 0))
    return 'Click a door to lock it, and give it a key.';
  if (guards.length === 0) return 'Choose a room and press Guard, to draw his round.';
  if ([...rooms.values()].every(({ hidingPlaces }) => hidingPlaces.length === 0))
    return 'Add a Hiding place on the guard’s round, so that he can be let by.';
  return 'Press Play to try your heist, and Share to send it to a friend.';
}

/** One line on what to do next, and another on the keys while the plan has the keyboard. */
export function Coach({ hasErrors }: { hasErrors: boolean }): ReactElement {
  const editing = useEditing();
  const { world, walker, setWalker, focus } = editing;
  if (walker === null) {
    return (
      <div className="workshop-coach">
        <p>{hasErrors ? 'Click a problem below the plan, to go to its cause.' : nextStep(world)}</p>
        <p className="by-keys">
          <span>
            <kbd>Arrows</kbd> choose
          </span>
          <span>
            <kbd>Shift</kbd> + arrow builds
          </span>
          <span>
            <kbd>Enter</kbd> edits
          </span>
          <span>
            <kbd>PgUp</kbd> <kbd>PgDn</kbd> floors
          </span>
        </p>
      </div>
    );
  }
  return (
    <div className="workshop-coach drawing">
      <p>Click the rooms of the round, in order.</p>
      <Button look="small" data-use="repeats" onClick={() => stepBack(editing)}>
        Step back
      </Button>
      <Button
        look="small"
        className="gold"
        onClick={() => {
          setWalker(null);
          focus('form');
        }}
      >
        Round done
      </Button>
    </div>
  );
}
