import { type ReactElement, useMemo } from 'react';
import { nameFault, seedFault, stepped, wholeNumberIn } from '../../../../../core/entry';
import { useObserved } from '../../../../../platform/observable';
import { typedOrFreshSeed } from '../../../../../platform/seed';
import { playSound, SOUNDS } from '../../../../../platform/sound';
import { Button } from '../../../../../ui/components/button';
import { TextField } from '../../../../../ui/components/fields';
import { Screen } from '../../../../../ui/components/screen';
import { SeedField } from '../../../../../ui/components/seed-field';
import { opener } from '../../../common/rules/battle';
import type { Side } from '../../../common/rules/dice';
import { percentText, type Standing } from '../../../common/rules/odds';
import { type Build, LARGEST, STATS } from '../../../common/rules/player';
import { PER_POINT } from '../../../common/rules/spending';
import type { DuelSetup } from '../../../common/schema';
import { figureOf } from '../../../common/screens/art';
import { StatName, Stepped } from '../../../common/screens/stat-field';
import { useOdds } from '../../../common/screens/use-odds';
import { buildText, nameOf, namesIn, STATS_RULE } from '../../../common/text';
import { storedArena } from '../../../documents';
import type { ArenaDocument } from '../../../schema';
import type { Entry } from '../schema';
import { FORECAST_TEXT, statFault } from '../text';

const PRESETS: Record<string, Build> = {
  Fencer: { health: 50, strength: 5, attack: 10 },
  Guard: { health: 100, strength: 10, attack: 5 },
  Knight: { health: 70, strength: 6, attack: 9 },
  Giant: { health: 200, strength: 2, attack: 4 },
};

const edit = (fields: Partial<ArenaDocument['form']>): void =>
  void storedArena.change({ form: { ...storedArena.value.form, ...fields } });
const valueIn = (entry: Entry, stat: keyof Build): number | null => wholeNumberIn(entry[stat], 1, LARGEST[stat]);

function buildIn(entry: Entry): Build | null {
  const [health, strength, attack] = STATS.map((stat) => valueIn(entry, stat));
  return health && strength && attack ? { health, strength, attack } : null;
}

function FighterForm({ side, entry }: { side: Side; entry: Entry }): ReactElement {
  const change = (fields: Partial<Entry>): void => edit({ [side]: { ...entry, ...fields } });
  const step = (stat: keyof Build, by: number): void =>
    change({
      [stat]: String(stepped(entry[stat], by * PER_POINT[stat], 1, LARGEST[stat])),
    });
  return (
    <section className={`arena-entrant side-${side}`} aria-label={nameOf(side, '')}>
      <img src={figureOf(`player-${side}`)} alt="" className={side === 'b' ? 'mirrored' : undefined} />
      <div className="panel">
        <TextField
          className="inline"
          label="Name"
          placeholder={nameOf(side, '')}
          value={entry.name}
          error={nameFault(entry.name)}
          onChange={(name) => change({ name })}
        />
        {STATS.map((stat) => (
          <Stepped key={stat} stat={stat} step={(by) => step(stat, by)}>
            <TextField
              className="inline"
              label={<StatName stat={stat} />}
              inputMode="numeric"
              value={entry[stat]}
              error={valueIn(entry, stat) ? null : statFault(LARGEST[stat])}
              onChange={(text) => change({ [stat]: text })}
            />
          </Stepped>
        ))}
        <div className="row">
          {Object.entries(PRESETS).map(([name, build]) => (
            <Button
              key={name}
              look="small"
              data-tip={buildText(build)}
              aria-pressed={STATS.every((stat) => valueIn(entry, stat) === build[stat])}
              onClick={() => change(Object.fromEntries(STATS.map((stat) => [stat, String(build[stat])])))}
            >
              {name}
            </Button>
          ))}
        </div>
      </div>
    </section>
  );
}

function Forecast({ standing, names }: { standing: Standing | null; names: Record<Side, string> }): ReactElement {
  const odds = useOdds(standing);
  if (!standing) return <p>{FORECAST_TEXT.incomplete}</p>;
  if (!odds) return <p>{odds === null ? FORECAST_TEXT.unknown : FORECAST_TEXT.working}</p>;
  if (odds.draw === 1) return <p>{FORECAST_TEXT.draw}</p>;
  const first = opener(standing.a, standing.b);
  return (
    <>
      <p className="arena-split">
        <b className="side-a">{percentText(odds.a)}</b> <small>to win</small>{' '}
        <b className="side-b">{percentText(odds.b)}</b>
      </p>
      <div className="arena-odds-bar side-b">
        <i className="side-a" style={{ scale: `${odds.a} 1` }} />
      </div>
      <small>{first ? FORECAST_TEXT.opener(names[first]) : FORECAST_TEXT.toss}</small>
    </>
  );
}

export function DuelForm({ back, fight }: { back(): void; fight(setup: DuelSetup): void }): ReactElement {
  const { form } = useObserved(storedArena);
  const standing = useMemo(() => {
    const [a, b] = [buildIn(form.a), buildIn(form.b)];
    return a && b && { a, b, attacker: null };
  }, [form.a, form.b]);
  const names = namesIn(form);

  const begin = (): void => {
    if (!standing || seedFault(form.seed) || nameFault(form.a.name) || nameFault(form.b.name)) {
      playSound(SOUNDS.refuse);
      document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      return;
    }
    fight({
      a: { name: form.a.name, build: standing.a },
      b: { name: form.b.name, build: standing.b },
      seed: typedOrFreshSeed(form.seed),
      champion: null,
    });
  };

  return (
    <Screen className="arena-setup" back={{ label: 'Back to the arena’s gates', go: back }}>
      <FighterForm side="a" entry={form.a} />
      <FighterForm side="b" entry={form.b} />
      <section className="arena-middle panel stack" aria-label="Odds">
        <h1>Duel</h1>
        <small>{STATS_RULE}</small>
        <div role="status">
          <Forecast standing={standing} names={names} />
        </div>
        <SeedField value={form.seed} onChange={(seed) => edit({ seed })} />
        <Button look="primary" first onClick={begin}>
          Fight
        </Button>
      </section>
    </Screen>
  );
}
