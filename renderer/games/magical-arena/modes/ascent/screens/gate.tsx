import './ascent.css';
import './gate.css';
import type { ReactElement } from 'react';
import { seedFault } from '../../../../../core/entry';
import { useObserved } from '../../../../../platform/observable';
import { typedOrFreshSeed } from '../../../../../platform/seed';
import { playSound, SOUNDS } from '../../../../../platform/sound';
import { Button } from '../../../../../ui/components/button';
import { Choice } from '../../../../../ui/components/fields';
import { Backdrop, Screen } from '../../../../../ui/components/screen';
import { SeedField } from '../../../../../ui/components/seed-field';
import { figureOf, pictureOf } from '../../../common/screens/art';
import { BuildFigures } from '../../../common/screens/stat-field';
import { storedArena } from '../../../documents';
import { FIGHTER_IDS, FIGHTERS } from '../content/fighters';
import { RANKS } from '../content/tower';
import { fillTheGate } from '../hosting';
import { lockedAfter } from '../rules/hoard';
import type { Start } from '../schema';
import { lockedText, rankText } from '../text/climb';
import { TraitText } from './relics';

/** Where a run is set up, or taken up again. */
export function Gate({
  back,
  begin,
  resume,
}: {
  back(): void;
  begin(start: Start): void;
  resume(): void;
}): ReactElement {
  const { ascent } = useObserved(storedArena);
  const { form, climb: unfinished, ranksWon } = ascent;
  const open = RANKS.slice(0, ranksWon + 1);

  const locked = lockedAfter(ascent);
  const submit = (): void =>
    seedFault(form.seed) ? playSound(SOUNDS.refuse) : begin({ ...form, seed: typedOrFreshSeed(form.seed), locked });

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
              onClick={() => fillTheGate({ fighter: id })}
            >
              <img src={figureOf(FIGHTERS[id].figure)} alt="" />
              <b className="offer-title">{FIGHTERS[id].name}</b> <BuildFigures build={FIGHTERS[id].build} />
              <TraitText trait={FIGHTERS[id].knack} />
            </Button>
          ))}
        </section>
        <section className="panel" aria-label="The climb">
          <div className="row">
            {ranksWon > 0 && (
              <Choice
                label="Rank"
                options={open.map(({ name }, rank) => [rank, name] as const)}
                value={form.rank}
                onChange={(rank) => fillTheGate({ rank })}
              />
            )}
            <SeedField value={form.seed} onChange={(seed) => fillTheGate({ seed })} />
          </div>
          <small>
            {rankText(form.rank, ranksWon)} {lockedText(locked.length)}
          </small>
          <div className="row">
            {unfinished && (
              <Button look="primary" first onClick={resume}>
                Continue from floor {unfinished.run.floor + 1}
              </Button>
            )}
            <Button look={unfinished ? 'plain' : 'primary'} first={!unfinished} onClick={submit}>
              Begin the climb
            </Button>
          </div>
        </section>
      </Screen>
    </>
  );
}
