import { addTo, at } from '../../../../core/lists';
import type { Cell, Exit } from './building';
import type { Cast } from './cast';
import type { Scheme } from './scheme';

type Field = string | number | string[];

/** One line of a world's file. */
export const record = (...fields: Field[]): string => fields.join('%');

/** A job's files while they are being written. */
export class Sheet {
  readonly scheme: Scheme;
  readonly cast: Cast;
  readonly items: string[] = [];
  readonly heist: string[] = [];
  readonly #sights = new Map<Cell, string[]>();

  constructor(scheme: Scheme, cast: Cast) {
    this.scheme = scheme;
    this.cast = cast;
  }

  readonly id = (cell: Cell): string => this.#room(cell).id;
  readonly name = (cell: Cell): string => this.#room(cell).text[0];
  readonly floorName = ({ floor }: Cell): string => at(this.scheme.place.floors, floor).name;

  /** The room and the direction, as records name an exit. */
  exit({ from, direction }: Exit): [string, string] {
    return [this.id(from), direction];
  }

  add(...fields: Field[]): void {
    this.heist.push(record(...fields));
  }

  addItem(id: string, [name, description]: [string, string, ...string[]], lying: Cell | null, maxStack = 1): void {
    this.items.push(
      record(
        id,
        name.replace(/(^|\s)(?!of\b|and\b)\p{Ll}/gu, (start) => start.toUpperCase()),
        description,
        'useable',
        0,
        maxStack,
        lying ? this.id(lying) : -1,
      ),
    );
  }

  /** Adds a sentence to a room's description. */
  show(cell: Cell, sight: string): void {
    addTo(this.#sights, cell, sight);
  }

  description(cell: Cell): string {
    return [this.#room(cell).text[1], ...(this.#sights.get(cell) ?? [])].join(' ');
  }

  hidingPlace(cell: Cell): [name: string, sight: string, act: string] {
    return this.#room(cell).text[2];
  }

  #room(cell: Cell): NonNullable<ReturnType<Cast['rooms']['get']>> {
    const room = this.cast.rooms.get(cell);
    if (!room) throw new Error('That room is not in this job');
    return room;
  }
}
