import './ascent.css';
import type { ReactElement } from 'react';
import { seedFault } from '../../../core/entry';
import { at } from '../../../core/lists';
import { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { typedOrFreshSeed } from '../../../platform/seed';
import { playSound, SOUNDS } from '../../../platform/sound';
import { Button } from '../../../ui/components/button';
import { type Question, useConfirm } from '../../../ui/components/confirm-dialog';
import { Choice } from '../../../ui/components/fields';
import { Backdrop, Screen } from '../../../ui/components/screen';
import { SeedField } from '../../../ui/components/seed-field';
import type { AscentProgress, Run } from '../ascent/stored';
import { FIGHTER_IDS, FIGHTERS } from '../content/fighters';
import { RANKS } from '../content/tower';
import { storedArena } from '../documents';
import { beginClimb, climbMode } from '../modes';
import { pictureOf } from '../screens/art';
import { BuildFigures } from '../screens/stat-field';
import type { ClimbSession } from '../session/climb';
import { TraitText } from './relics';

function questionBeforeReplacing({ fighter, floor }: Run): Question {
  return {
    title: 'Give up the climb?',
    text: `${FIGHTERS[fighter].name} stands on floor ${floor + 1}. A new climb ends that one for good.`,
    yes: 'Start the new climb',
    no: 'Keep it',
  };
}

/** Where a run is set up, or taken up again. */
export function Gate({ back, climb }: { back(): void; climb(host: Host<ClimbSession>): void }): ReactElement {
  const { ascent } = useObserved(storedArena);
  const { form, climb: unfinished, ranksWon } = ascent;
  const [confirm, question] = useConfirm();
  const open = RANKS.slice(0, ranksWon + 1);

  const fill = (fields: Partial<AscentProgress['form']>): void =>
    void storedArena.change({ ascent: { ...ascent, form: { ...form, ...fields } } });
  const begin = (): void => {
    if (seedFault(form.seed)) return playSound(SOUNDS.refuse);
    confirm(unfinished && questionBeforeReplacing(unfinished.run), () =>
      climb(beginClimb({ ...form, seed: typedOrFreshSeed(form.seed) })),
    );
  };

  return (
    <>
      <Backdrop art={pictureOf('tower-low')} />
      <Screen className="ascent-gate" back={{ label: 'Back to the arena’s gates', go: back }}>
        <h1>The Ascent</h1>
        <section className="row" aria-label="Fighters">
          {FIGHTER_IDS.map((id) => (
            <Button
              key={id}
              look="bare"
              className="card panel"
              aria-pressed={id === form.fighter}
              onClick={() => fill({ fighter: id })}
            >
              <img src={pictureOf(FIGHTERS[id].figure)} alt="" />
              <b className="offer-title">{FIGHTERS[id].name}</b> <BuildFigures build={FIGHTERS[id].build} />
              <TraitText trait={FIGHTERS[id].knack} />
            </Button>
          ))}
        </section>
        <section className="panel" aria-label="The climb">
          <div className="row">
            <Choice
              label="Rank"
              options={open.map(({ name }, rank) => [rank, name] as const)}
              value={form.rank}
              onChange={(rank) => fill({ rank })}
            />
            <SeedField value={form.seed} onChange={(seed) => fill({ seed })} />
          </div>
          <small>
            {at(RANKS, form.rank).text} {form.rank > 1 && 'The hardships of lower ranks hold too.'}{' '}
            {form.rank === ranksWon && form.rank + 1 < RANKS.length && 'Reach the top to open a harder rank.'}
          </small>
          <div className="row">
            {unfinished && (
              <Button look="primary" first onClick={() => climb(Host.begin(climbMode, unfinished))}>
                Continue from floor {unfinished.run.floor + 1}
              </Button>
            )}
            <Button look={unfinished ? 'plain' : 'primary'} first={!unfinished} onClick={begin}>
              Begin the climb
            </Button>
          </div>
        </section>
      </Screen>
      {question}
    </>
  );
}
