import './records.css';
import { type ReactElement, use, useDeferredValue, useState } from 'react';
import vault from '../../../assets/art/hall/vault.svg';
import { Choice } from '../../ui/components/fields';
import { Backdrop, Screen } from '../../ui/components/screen';
import { Scroller } from '../../ui/components/scroller';
import { GAMES } from '../games';
import { ledgers } from '../ledgers';
import { Standings } from './standings';
import { TrophyCase } from './trophy-case';

const PAGES: [id: string, title: string][] = [
  ['hoard', 'The hoard'],
  ...GAMES.map(({ id, title }): [string, string] => [id, title]),
  ['players', 'Players'],
];

export default function Records({ goHome }: { goHome(): void }): ReactElement {
  const all = use(ledgers);
  const [chosen, choose] = useState('hoard');
  // The last page stays until the next has loaded.
  const page = useDeferredValue(chosen);
  const game = GAMES.find(({ id }) => id === page);
  return (
    <>
      <Backdrop art={vault} />
      <Screen className="records" back={{ label: 'Back to the hall', go: goHome }}>
        <h1 className="plaque">Records</h1>
        <Choice label="Page" hideLabel first options={PAGES} value={chosen} onChange={choose} />
        {page === 'hoard' ? (
          <TrophyCase ledgers={all} />
        ) : (
          <Scroller key={page} label={game?.title ?? 'Players'} className="panel stack">
            {game ? <game.Records /> : <Standings ledgers={all} />}
          </Scroller>
        )}
      </Screen>
    </>
  );
}
