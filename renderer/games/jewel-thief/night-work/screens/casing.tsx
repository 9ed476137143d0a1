import type { ComponentProps, ReactElement } from 'react';
import { Button } from '../../../../ui/components/button';
import { Screen } from '../../../../ui/components/screen';

type CasingProps = Pick<ComponentProps<typeof Screen>, 'back'> & { retry: (() => void) | undefined };

/** Shown while a job is being made. */
export function Casing({ back, retry }: CasingProps): ReactElement {
  return (
    <Screen back={back}>
      {retry ? <Button onClick={retry}>Try again</Button> : <h1 className="plaque">Casing the place…</h1>}
    </Screen>
  );
}
