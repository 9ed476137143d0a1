import './how-to-play.css';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Choice } from '../../../ui/components/fields';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { CLASSES, RULE_SET_NAMES, RULE_SETS } from '../common/content/rule-sets';
import { chancesOf } from '../common/rules/chances';
import { heroPicture } from '../common/screens/art';
import { LESSONS, spanText, WEAPONS } from '../common/text';
import { storedQuest } from '../documents';
import { matchRules } from '../modes/match/text';
import { CONTROLS, DUEL_RULES, GLORY_RULES, QUEST_RULES, TRUST_RULES } from '../modes/quest/text/explanations';

export default function HowToPlay(): ReactElement {
  const { match, form } = useObserved(storedQuest);
  const [shown, setShown] = useState(match?.setup.rules ?? form.rules);
  const rules = RULE_SETS[shown];
  return (
    <>
      <Lessons>
        <Lesson title="Ranger" picture={<img src={heroPicture('ranger', 'strike')} alt="" />}>
          {LESSONS.ranger}
        </Lesson>
        <Lesson title="Mage" picture={<img src={heroPicture('mage', 'strike')} alt="" />}>
          {LESSONS.mage}
        </Lesson>
        <Lesson title="Barbarian" picture={<img src={heroPicture('barbarian', 'strike')} alt="" />}>
          {LESSONS.barbarian}
        </Lesson>
      </Lessons>
      <div className="columns quest-help">
        <section>
          <h3>In the Quest</h3>
          <ul>
            <li>{QUEST_RULES}</li>
            <li>{TRUST_RULES}</li>
            <li>
              {GLORY_RULES} {DUEL_RULES}
            </li>
            <li>{CONTROLS}</li>
          </ul>
        </section>
        <section>
          <h3>In a match</h3>
          <ul>
            {matchRules(rules).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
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
