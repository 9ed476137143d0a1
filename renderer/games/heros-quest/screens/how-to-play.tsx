import './how-to-play.css';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Choice } from '../../../ui/components/fields';
import { Lesson, Lessons, Terms } from '../../../ui/components/lessons';
import { ModeHelp } from '../../../ui/components/mode-help';
import { CLASSES, RULE_SET_NAMES, RULE_SETS } from '../common/content/rule-sets';
import { chancesOf } from '../common/rules/chances';
import { heroPicture } from '../common/screens/art';
import { useCurrentTopic } from '../common/screens/help-topic';
import { LESSONS, spanText, WEAPONS } from '../common/text';
import { storedQuest } from '../documents';
import { matchRules } from '../modes/match/text';
import { sceneOf } from '../modes/quest/screens/art';
import {
  CONTROLS,
  ENCOUNTER_RULES,
  GLORY_LESSON,
  QUEST_TERMS,
  TRUST_LESSON,
  TURN_RULES,
} from '../modes/quest/text/explanations';

const figure = (name: string): ReactElement => <img src={sceneOf(name)} alt="" />;
const scene = (name: string): ReactElement => <img className="scene" src={sceneOf(name)} alt="" />;

const QUEST = (
  <>
    <Lessons>
      <Lesson title="Nine fights as friends" picture={scene('opening')}>
        {TURN_RULES}
      </Lesson>
      <Lesson title="They remember" picture={figure('campfire')}>
        {TRUST_LESSON}
      </Lesson>
      <Lesson title="One as rivals" picture={scene('ending-ranger')}>
        {GLORY_LESSON}
      </Lesson>
    </Lessons>
    <Terms terms={QUEST_TERMS} />
  </>
);

const ENCOUNTER = (
  <>
    {' '}
    <Lessons>
      <Lesson title="One fight a day" picture={figure('campfire')}>
        {ENCOUNTER_RULES}
      </Lesson>
      <Lesson title="Read the monsters" picture={figure('goblin-strike')}>
        {TURN_RULES}
      </Lesson>
    </Lessons>
    <Terms terms={CONTROLS} />
  </>
);

function MatchHelp(): ReactElement {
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
      <Terms terms={matchRules(rules)} />
      <div className="quest-numbers">
        {' '}
        <Choice
          label="Numbers for"
          options={RULE_SET_NAMES.map((name) => [name, capitalised(name)])}
          value={shown}
          onChange={setShown}
        />
        <table>
          <thead>
            <tr>
              {['Roll: damage', 'Miss', 'Graze', 'Torso', 'Head'].map((heading) => (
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
      </div>
    </>
  );
}

export default function HowToPlay(): ReactElement {
  return (
    <ModeHelp
      opensAt={useCurrentTopic() ?? 'quest'}
      pages={{
        quest: ['The Quest', QUEST],
        match: ['A match', <MatchHelp key="match" />],
        encounter: ['Daily encounter', ENCOUNTER],
      }}
    />
  );
}
