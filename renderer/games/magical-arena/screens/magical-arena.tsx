import '../common/screens/die.css';
import '../common/screens/arena.css';
import type { ReactElement } from 'react';
import type { HostedMode, TurnHost } from '../../../platform/hosted-mode';
import { useObserved } from '../../../platform/observable';
import { freshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { useRouter } from '../../../ui/router';
import { duels } from '../common/hosting';
import type { Duelling } from '../common/mode';
import type { DuelSetup } from '../common/schema';
import { pictureOf } from '../common/screens/art';
import { DuelScreen } from '../common/screens/duel-screen';
import { type ModeName, useHelpTopic } from '../common/screens/help-topic';
import { storedArena } from '../documents';
import { climbs, fillTheGate } from '../modes/ascent/hosting';
import type { Ascent } from '../modes/ascent/mode';
import { lockedAfter } from '../modes/ascent/rules/hoard';
import { ClimbScreen } from '../modes/ascent/screens/climb-screen';
import { Gate } from '../modes/ascent/screens/gate';
import { DuelForm } from '../modes/duel/screens/duel-form';
import { gauntletDuels } from '../modes/gauntlet/hosting';
import { Gauntlet } from '../modes/gauntlet/screens/gauntlet';
import { GauntletDuel } from '../modes/gauntlet/screens/gauntlet-duel';
import { Menu } from './menu';

type Route =
  | { name: 'menu' | ModeName }
  | { name: 'duelling'; host: TurnHost<Duelling> }
  | { name: 'climbing'; host: TurnHost<Ascent> };

const MENU: Route = { name: 'menu' };
const duelling = (host: TurnHost<Duelling> | null): Route => (host ? { name: 'duelling', host } : MENU);
const climbing = (host: TurnHost<Ascent> | null): Route => (host ? { name: 'climbing', host } : MENU);
/** A typed seed is for one climb. */
function climbingAfresh(host: TurnHost<Ascent>): Route {
  fillTheGate({ seed: '' });
  return climbing(host);
}
const hostedFor = ({ champion }: DuelSetup): HostedMode<Duelling> => (champion === null ? duels : gauntletDuels);

function whereLeftOff(entrance: string): Route {
  const { unfinished } = storedArena.value;
  if (entrance === 'duel' && unfinished) return duelling(hostedFor(unfinished.bout).resume());
  return entrance === 'climb' ? climbing(climbs.resume()) : MENU;
}

/** A climb as the gate was left. It costs nothing to look: one in which no move is made is not kept. */
function climbAtOnce(): Route {
  const { ascent } = storedArena.value;
  return climbing(climbs.open({ ...ascent.form, seed: freshSeed(), locked: lockedAfter(ascent) }));
}

function modeAt(route: Route): ModeName {
  if (route.name === 'duelling') return route.host.value.setup.champion === null ? 'duel' : 'gauntlet';
  return route.name === 'menu' || route.name === 'climbing' ? 'ascent' : route.name;
}

export default function MagicalArena({ goHome, entrance }: GameProps): ReactElement {
  const { unfinished, lastFinished } = useObserved(storedArena);
  const { route, go, begin, show } = useRouter(() => whereLeftOff(entrance));
  useHelpTopic(modeAt(route));
  const back = (): void => go(MENU);
  const fight = (setup: DuelSetup): void => begin(hostedFor(setup), setup, duelling);

  return (
    <div className="arena">
      <Backdrop art={pictureOf('colosseum')} />
      {show({
        menu: () => (
          <Menu goHome={goHome} climb={() => go(climbAtOnce())} open={(name) => go({ name })}>
            {unfinished && (
              <Button look="small" onClick={() => go(whereLeftOff('duel'))}>
                Continue the fight
              </Button>
            )}
            {lastFinished && (
              <Button look="small" onClick={() => go(duelling(duels.review(lastFinished)))}>
                See the last fight
              </Button>
            )}
          </Menu>
        ),
        ascent: () => (
          <Gate
            back={back}
            begin={(start) => begin(climbs, start, climbingAfresh)}
            resume={() => go(climbing(climbs.resume()))}
          />
        ),
        climbing: ({ host }) => (
          <ClimbScreen
            host={host}
            back={back}
            again={() => go({ name: 'ascent' })}
            giveUp={() => {
              climbs.giveUp();
              go({ name: 'ascent' });
            }}
          />
        ),
        duel: () => <DuelForm back={back} fight={fight} />,
        gauntlet: () => <Gauntlet back={back} fight={fight} />,
        duelling({ host }) {
          const { setup } = host.value;
          const props = { host, back, again: () => fight({ ...setup, seed: freshSeed() }) };
          return setup.champion === null ? (
            <DuelScreen {...props} onward="Change the fighters" rival="player-b" prepare={() => go({ name: 'duel' })} />
          ) : (
            <GauntletDuel {...props} prepare={() => go({ name: 'gauntlet' })} />
          );
        },
      })}
    </div>
  );
}
