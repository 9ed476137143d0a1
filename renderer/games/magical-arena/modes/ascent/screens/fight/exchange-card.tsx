import './exchange-card.css';
import type { ReactElement } from 'react';
import { at } from '../../../../../../core/lists';
import { capitalised } from '../../../../../../core/words';
import { Button } from '../../../../../../ui/components/button';
import { Icon } from '../../../../../../ui/components/icon';
import { classes } from '../../../../../../ui/format';
import { Die } from '../../../../common/screens/die';
import { STAT_ICONS } from '../../../../common/screens/stat-field';
import { RELIC_IDS, RELICS } from '../../content/relics';
import { TWISTS } from '../../content/twists';
import type { Blow } from '../../rules/exchange';
import type { Preview } from '../../rules/layout';
import { type Role, reckoningOf } from '../../rules/reckoning';
import type { TowerFight } from '../../rules/tower-fight';
import { asidesOf, NO_TWIST, reckoningText } from '../../text/fight';
import { Medallion, TraitText } from '../relics';
import { draggedAs, takesDice } from './dragging';
import type { Hand } from './use-hand';

/** What a die counts for, and why. */
interface Count {
  pips: number;
  reason: string;
}

/** Null where the die counts for its face. */
function countIn(preview: Preview | null, role: Role): Count | null {
  if (!preview) return null;
  const { yours, theirs } = preview.exchange;
  const pips = {
    strike: yours.attackRoll,
    defence: yours.defenceRoll,
    attack: theirs.attackRoll,
    guard: theirs.defenceRoll,
  }[role];
  const reckoning = reckoningOf(preview.before, preview.placing, role);
  return pips === reckoning.face ? null : { pips, reason: reckoningText(role, pips, reckoning) };
}

const reasonsFor = (counts: (Count | null)[]): string => counts.flatMap((count) => count?.reason ?? []).join(' ');

/** What follows a die in its sum, led by what the die counts for if that is not its face. */
function Factor({ count, stat, sign }: { count: Count | null; stat: number; sign: string }): ReactElement {
  return (
    <span className="ascent-factor" data-tip={count?.reason}>
      {count && <b key={count.pips}>{count.pips}</b>}×{stat} <span>{sign}</span>
    </span>
  );
}

function Result({ blow, isYours }: { blow: Blow | undefined; isYours: boolean }): ReactElement {
  if (!blow) return <b className="ascent-result">?</b>;
  const { damage, times, lands } = blow;
  return (
    <b className={classes('ascent-result', lands && damage > 0 && (isYours ? 'good' : 'harm'))}>
      {lands ? (times > 1 && damage > 0 ? `${damage / times}×${times}` : damage) : '–'}
    </b>
  );
}

interface ExchangeCardProps {
  fight: TowerFight;
  /** Among those still to come. */
  nth: number;
  hand: Hand;
  preview: Preview | null;
  /** The fight would be over before it. */
  isNeedless: boolean;
}

/** One exchange to come: its twist, and its two sums, each with a slot for one of the player's dice. */
export function ExchangeCard({ fight, nth, hand, preview, isNeedless }: ExchangeCardProps): ReactElement {
  const { table, round, spent } = fight.snapshot;
  const { attackDie, defenceDie, twist } = at(table.exchanges, nth);
  const { you, foe } = preview?.before ?? fight;
  const { yours, theirs } = preview?.exchange ?? {};
  const equals = preview && !preview.isSure ? '≈' : '=';
  const [strike, guard] = [countIn(preview, 'strike'), countIn(preview, 'guard')];
  const [attack, defence] = [countIn(preview, 'attack'), countIn(preview, 'defence')];

  const slotFor = (role: 'strike' | 'guard', counts: (Count | null)[]): ReactElement => {
    const slot = 2 * nth + Number(role === 'guard');
    const laid = table.hand.find(({ die }) => die === hand.layout[slot]);
    return (
      <Button
        look="bare"
        className={classes('ascent-slot', role, slot === hand.target && 'next')}
        aria-label={`Exchange ${round + nth}, ${role}: ${laid?.face ?? 'empty'}`}
        data-tip={reasonsFor(counts) || undefined}
        aria-pressed={slot === hand.picked}
        onClick={() => hand.pressSlot(slot)}
        {...(laid && draggedAs(laid.die))}
      >
        {laid ? (
          <Die face={laid.face} side="a" />
        ) : (
          <Icon svg={STAT_ICONS[role === 'strike' ? 'attack' : 'strength']} />
        )}
      </Button>
    );
  };

  return (
    <section className={classes('ascent-exchange', isNeedless && 'needless')} aria-label={`Exchange ${round + nth}`}>
      <p className="ascent-twist">{twist ? <TraitText trait={TWISTS[twist]} /> : NO_TWIST}</p>
      <p className="ascent-sum" {...takesDice((die) => hand.lay(2 * nth, die))}>
        <small className="side-a">Deal</small>
        {slotFor('strike', [strike, defence])} <Factor count={strike} stat={you.attack} sign="−" />
        <Die face={defenceDie} side="b" />
        <Factor count={defence} stat={foe.strength} sign={equals} /> <Result blow={yours} isYours />
      </p>
      <p className="ascent-sum" {...takesDice((die) => hand.lay(2 * nth + 1, die))}>
        <small className="side-b">Take</small>
        <Die key={nth === 0 ? spent.jinx : 0} face={attackDie} side="b" />
        <Factor count={attack} stat={foe.attack} sign="−" /> {slotFor('guard', [attack, guard])}
        <Factor count={guard} stat={you.strength} sign={equals} /> <Result blow={theirs} isYours={false} />
      </p>
      <small className="ascent-asides">
        {RELIC_IDS.filter((relic) => preview?.exchange.fired.includes(RELICS[relic])).map((relic) => (
          <Medallion key={relic} relic={relic} />
        ))}
        <span className="ascent-reasons">{reasonsFor([strike, guard])}</span>{' '}
        {preview && capitalised(asidesOf(preview).join(', '))}
      </small>
    </section>
  );
}
