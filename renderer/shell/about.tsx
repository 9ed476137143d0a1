import { type ReactElement, useState } from 'react';
import folder from '~icons/game-icons/open-folder';
import beetle from '~icons/game-icons/scarab-beetle';
import emblem from '../../assets/icon/icon.svg';
import { version } from '../../package.json';
import { ask } from '../platform/bridge';
import { Button } from '../ui/components/button';
import { Facts } from '../ui/components/facts';
import { ABOUT } from './text';

const CREDITS = [
  ['Icons', 'game-icons.net, by Lorc, Delapouite and contributors (CC BY 3.0)'],
  ['Cinzel', 'Natanael Gama (SIL Open Font License)'],
  ['Alegreya', 'Huerta Tipográfica (SIL Open Font License)'],
  ['Instruments', 'FluidR3 Mono, by Frank Wen and Michael Cowgill (MIT)'],
  ['Built with', 'Electron, React and Phaser (MIT)'],
] as const;

export function About(): ReactElement {
  const [hasCopied, setHasCopied] = useState(false);
  return (
    <div className="about">
      <img src={emblem} alt="" />
      <div className="stack">
        <h3>Dragon Arcade {version}</h3>
        <p>{ABOUT.blurb}</p>
        <Facts rows={CREDITS} />
        <div className="row">
          <Button icon={folder} onClick={() => void ask('showDataFolder')}>
            Open the data folder
          </Button>
          <Button icon={beetle} onClick={() => void ask('copyBugReport').then(() => setHasCopied(true))}>
            Copy details for a bug report
          </Button>
        </div>
        <small role="status">{hasCopied ? ABOUT.copied : ABOUT.bugReport}</small>
      </div>
    </div>
  );
}
