import type { ReactElement, ReactNode } from 'react';
import { at } from '../../../../../core/lists';
import { Icon } from '../../../../../ui/components/icon';
import { classes } from '../../../../../ui/format';
import { Die } from '../../../common/screens/die';
import { STAT_ICONS } from '../../../common/screens/stat-field';
import type { Blow, Exchange } from '../rules/exchange';
import type { TowerFight } from '../rules/tower-fight';
import { draggedAs, takesDice } from './dragging';
import type { Hand, Role } from './use-hand';

/** Says what a die counts for, where a trait has made that differ from its face. */
function Counted({
  face,
  pips,
  children,
}: {
  face: number | null;
  pips: number | undefined;
  children: ReactNode;
}): ReactElement {
  return (
    <span className="ascent-counted">
      {children}
      {pips !== undefined && pips !== face && <b key={pips}>as {pips}</b>}
    </span>
  );
}

function Result({ blow, isYours }: { blow: Blow | undefined; isYours: boolean }): ReactElement {
  if (!blow) return <b className="ascent-result">?</b>;
  const { damage, times, lands } = blow;
  const note = lands ? (damage === 0 ? 'blocked' : times > 1 && `${damage / times} × ${times}`) : 'too late';
  return (
    <b className={classes('ascent-result', lands && damage > 0 && (isYours ? 'good' : 'harm'))}>
      {lands ? damage : '–'} {note && <small>{note}</small>}
    </b>
  );
}

interface SumsProps {
  fight: TowerFight;
  hand: Hand;
  /** Null until both dice are placed. */
  exchange: Exchange | null;
}

/** The round's two sums, each with a place for one of the player's dice. */
export function Sums({ fight: { you, foe, clash }, hand, exchange }: SumsProps): ReactElement {
  const { table, spent } = clash;
  const slot = (role: Role, pips: number | undefined): ReactElement => {
    const die = hand.roles[role];
    const face = die === null ? null : at(table.hand, die);
    return (
      <Counted face={face} pips={pips}>
        <span className={`ascent-slot ${role}`} {...(die !== null && draggedAs(die))}>
          {face ? <Die face={face} side="a" /> : <Icon svg={STAT_ICONS[role === 'strike' ? 'attack' : 'strength']} />}
        </span>
      </Counted>
    );
  };
  return (
    <>
      <fieldset className="ascent-sum" {...takesDice((die) => hand.assign('strike', die))}>
        <legend className="side-a">Your strike, less their defence</legend>
        {slot('strike', exchange?.yours.attackRoll)} <span>× {you.attack}</span> −
        <Counted face={table.defenceDie} pips={exchange?.yours.defenceRoll}>
          <Die face={table.defenceDie} side="b" />
        </Counted>
        <span>× {foe.strength}</span> = <Result blow={exchange?.yours} isYours />
      </fieldset>
      <fieldset className="ascent-sum" {...takesDice((die) => hand.assign('guard', die))}>
        <legend className="side-b">Their attack, less your guard</legend>
        <Counted face={table.attackDie} pips={exchange?.theirs.attackRoll}>
          <Die key={spent.jinx} face={table.attackDie} side="b" />
        </Counted>
        <span>× {foe.attack}</span> −{slot('guard', exchange?.theirs.defenceRoll)} <span>× {you.strength}</span> =
        <Result blow={exchange?.theirs} isYours={false} />
      </fieldset>
    </>
  );
}

/** Where the round would leave both sides, and why. */
export function Outlook({ fight: { you, foe }, exchange }: { fight: TowerFight; exchange: Exchange }): ReactElement {
  const { dealt, taken, healed, foeHealed, fired } = exchange;
  const change = (name: string, before: number, after: number, falls: string): string =>
    after > 0 ? `${name} ${before} → ${after}` : falls;
  return (
    <>
      <span className="row">
        <b className={taken >= you.health ? 'error' : 'side-a'}>
          {change('You', you.health, you.health - taken + healed, 'You would fall!')}
        </b>
        <b className="side-b">
          {change('Champion', foe.health, foe.health - dealt + foeHealed, 'The champion falls!')}
        </b>
      </span>
      <small>{fired.map(({ name }) => name).join(' · ')}</small>
    </>
  );
}
