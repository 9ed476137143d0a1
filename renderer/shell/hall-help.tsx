import type { ReactElement } from 'react';
import { Lesson, Lessons, Terms } from '../ui/components/lessons';
import { Treasure } from '../ui/components/treasure';
import { GAMES } from './games';
import { doorOf } from './hall-art';
import { HALL_CONTROLS, HALL_LESSONS } from './text';

const DOORS = GAMES.map((game) => <img key={game.id} {...doorOf(game)} style={{ width: '21%' }} alt="" />);
const TREASURES = ['ruby', 'crown', 'grail'].map((id) => <Treasure key={id} id={id} rem={4.2} />);

export function HallHelp(): ReactElement {
  return (
    <>
      <Lessons>
        <Lesson title="Pick a door" picture={DOORS}>
          {HALL_LESSONS.doors}
        </Lesson>
        <Lesson title="Daily challenges" picture={<Treasure id="sun-disc" rem={5.4} />}>
          {HALL_LESSONS.days}
        </Lesson>
        <Lesson title="Records and the hoard" picture={TREASURES}>
          {HALL_LESSONS.hoard}
        </Lesson>
      </Lessons>
      <Terms terms={HALL_CONTROLS} />
    </>
  );
}
