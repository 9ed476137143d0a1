import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import type { ModeTypes } from '../core/mode';
import type { HostedMode, TurnHost } from '../platform/hosted-mode';
import { useConfirm } from './components/confirm-dialog';
import { questionBeforeReplacing } from './text';

/** Where a player is within a game. Each game that is played there gets a screen of its own. */
interface AnyRoute {
  name: string;
  host?: { key: number };
}

type Screens<Route extends AnyRoute> = { [Name in Route['name']]: (route: Route & { name: Name }) => ReactNode };

export interface Router<Route extends AnyRoute> {
  route: Route;
  go(route: Route): void;
  /** Starts a game and goes to it, after asking if that would replace an unfinished one. */
  begin<T extends ModeTypes>(hosted: HostedMode<T>, setup: T['setup'], routeTo: (host: TurnHost<T>) => Route): void;
  show(screens: Screens<Route>): ReactElement;
}

export function useRouter<Route extends AnyRoute>(first: () => Route): Router<Route> {
  const [route, go] = useState(first);
  const [confirm, question] = useConfirm();
  return {
    route,
    go,
    begin(hosted, setup, routeTo) {
      const { options, standing } = hosted;
      const asked = standing ? questionBeforeReplacing(options.noun, standing) : null;
      confirm(asked, () => go(routeTo(hosted.begin(setup))));
    },
    show(screens) {
      const name: Route['name'] = route.name;
      return (
        <>
          <Fragment key={route.host?.key ?? name}>{screens[name](route)}</Fragment>
          {question}
        </>
      );
    },
  };
}
