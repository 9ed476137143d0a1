import type { Trophy } from '../../../../../core/trophies';
import { GREAT_BLOW, HIGH_FLOOR, RARE_RELICS, TROPHIES } from '../../../common/content/trophies';
import { kindnessOf } from '../bots/review';
import { RELICS } from '../content/relics';
import type { ClimbEvent, ClimbState } from '../mode';

export function trophiesForClimb(event: ClimbEvent, { run }: ClimbState): Trophy[] {
  const { stage, floor, relics } = run;
  return TROPHIES.where({
    horseshoe: (stage.kind === 'spoils' || stage.kind === 'won') && kindnessOf(stage.fight.luck) === 'cruel',
    helm: event.type === 'championFell' && event.healthLost <= 0 && floor + 1 >= HIGH_FLOOR,
    hammer: event.type === 'exchanged' && event.exchange.dealt >= GREAT_BLOW,
    sceptre: relics.filter((relic) => RELICS[relic].isRare).length >= RARE_RELICS,
  });
}
