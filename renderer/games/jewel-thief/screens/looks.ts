import jewel from '../../../../assets/art/jewel-thief/jewel.svg';
import liner from '../../../../assets/art/jewel-thief/liner.svg';
import manor from '../../../../assets/art/jewel-thief/manor.svg';
import sapphire from '../../../../assets/art/jewel-thief/sapphire.svg';
import { type HeistId, isAHeist } from '../content/heists';

interface Look {
  scene: string;
  stone: string;
  colour: 'ruby' | 'sapphire';
  blurb: string;
  invitation: string;
}

const LOOKS: Record<HeistId, Look> = {
  heist: {
    scene: manor,
    stone: jewel,
    colour: 'ruby',
    blurb: 'One house, one night, one ruby, and a riddle on every door.',
    invitation: 'Begin the heist',
  },
  'second-heist': {
    scene: liner,
    stone: sapphire,
    colour: 'sapphire',
    blurb: 'A liner, a sapphire, and a crew who keep to their rounds.',
    invitation: 'Go aboard',
  },
};

/** An author's own world looks like the first heist. */
export const lookOf = (world = ''): Look => LOOKS[isAHeist(world) ? world : 'heist'];
