import { type ReactElement, useState } from 'react';
import folder from '~icons/game-icons/open-folder';
import beetle from '~icons/game-icons/scarab-beetle';
import emblem from '../../assets/icon/icon.svg';
import { version } from '../../package.json';
import { ask } from '../platform/bridge';
import { Button } from '../ui/components/button';
import { Facts } from '../ui/components/facts';
import { ABOUT, CREDITS } from './text';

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
