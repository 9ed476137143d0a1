import { ranksOf } from '../rules/progress/score';
import type { World } from '../world/model';
import { endingPicture } from '../world/picture-names';

/** A picture is shown only if it has one of these names. */
export function pictureNamesOf(world: World): string[] {
  return ['cover', ...world.floors.keys(), ...world.rooms.keys(), ...ranksOf(world).map(endingPicture)];
}
