import { range } from '../../renderer/core/lists';
import type { WorldFiles } from '../../renderer/games/jewel-thief/world/files';

/** Rows of rooms with items, puzzles and rats, won by a puzzle at the far end. A larger world is more of the same rows. */
export function gridWorld(rooms: number): WorldFiles {
  const side = 20;
  const exit = (to: number, exists: boolean): string => (exists && to >= 0 && to < rooms ? `R${to}` : '-1');
  const every = (gap: number): number[] => range(rooms / gap).map((step) => (step + 1) * gap - 1);
  const file = (name: string, lines: string[]): { name: string; text: string } => ({ name, text: lines.join('\n') });
  const exits = (room: number): string[] => [
    exit(room - side, true),
    exit(room + side, true),
    exit(room - 1, room % side > 0),
    exit(room + 1, room % side < side - 1),
  ];
  return {
    failures: [],
    files: {
      rooms: file(
        'Room.txt',
        range(rooms).map((room) => `R${room}%F1%Room ${room}%A plain room.%${exits(room)}%${Number(room % 7 === 0)}`),
      ),
      items: file(
        'item.txt',
        every(4).map((room) => `I${room}%Trinket ${room}%It shines.%useable%0%1%R${room}`),
      ),
      puzzles: file(
        'puzzles.txt',
        every(10).map((room) => `P${room}%Lock ${room}%R${room}%Which room?%${room}%Yes.%No.%3`),
      ),
      characters: file(
        'Character.txt',
        every(25).map((room) => `C${room}%Rat%Monster%Squeak.%N/A%N/A%N/A%1%10%R${room}`),
      ),
    },
  };
}
