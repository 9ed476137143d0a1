import './how-to-play.css';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Choice } from '../../../ui/components/fields';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { CLASSES, RULE_SET_NAMES, RULE_SETS } from '../common/content/rule-sets';
import { chancesOf } from '../common/rules/chances';
import { heroPicture } from '../common/screens/art';
import { spanText, WEAPONS } from '../common/text';
import { storedQuest } from '../documents';
import { DUEL_RULES, GLORY_RULES, TRUST_RULES } from '../modes/quest/text/explanations';

export default function HowToPlay(): ReactElement {
  const { match, form } = useObserved(storedQuest);
  const [shown, setShown] = useState(match?.setup.rules ?? form.rules);
  const rules = RULE_SETS[shown];
  return (
    <>
      <Lessons>
        <Lesson title="Ranger" picture={<img src={heroPicture('ranger', 'strike')} alt="" />}>
          Moves first. A good shot wins back energy, but each takes an arrow, and they must be picked up.
        </Lesson>
        <Lesson title="Mage" picture={<img src={heroPicture('mage', 'strike')} alt="" />}>
          Heals anyone. A rival so healed cannot attack the Mage on their next turn.
        </Lesson>
        <Lesson title="Barbarian" picture={<img src={heroPicture('barbarian', 'strike')} alt="" />}>
          Every swing builds rage. One begun at full rage deals double damage.
        </Lesson>
      </Lessons>
      <div className="columns quest-help">
        <section>
          <h3>In the Quest</h3>
          <ul>
            <li>
              The three fight monsters together. Glory is each hero’s own: for a felling blow, a rescue or a boast that
              is kept.
            </li>
            <li>{TRUST_RULES}</li>
            <li>
              {GLORY_RULES} {DUEL_RULES}
            </li>
            <li>Point at any word or number by a figure to see its rule. U takes back a move that rolled no dice.</li>
          </ul>
        </section>
        <section>
          <h3>In a match</h3>
          <ul>
            <li>The last hero standing wins. Each turn is one action, for 1 energy.</li>
            <li>
              Rest is free, and gives {spanText(rules.rest.health)} health and {spanText(rules.rest.energy)} energy. A
              potion restores half the most, and the Mage’s healing {spanText(rules.heal)}.
            </li>
            {rules.nightfall !== null && (
              <li>From round {rules.nightfall} the cold takes 1 health a turn, and 1 more every round after.</li>
            )}
          </ul>
        </section>
      </div>
      <Choice
        label="Numbers for"
        options={RULE_SET_NAMES.map((name) => [name, capitalised(name)])}
        value={shown}
        onChange={setShown}
      />
      <table>
        <thead>
          <tr>
            {['On a d20', 'Miss', 'Graze', 'Torso', 'Head'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CLASSES.map((hero) => (
            <tr key={hero}>
              <th>{WEAPONS[hero].name}</th>
              {chancesOf(rules[hero].attack).map(({ name, from, upTo, damage, gain }) => (
                <td key={name}>
                  {spanText([from, upTo])}: <b>{damage}</b>{' '}
                  {gain > 0 && <small>{`+${gain} ${WEAPONS[hero].gain}`}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
