import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Character, NEW_CHARACTER_POINTS, pointsOf } from '../../../roster/character.ts';
import { RULESETS } from '../../../rulesets/index.ts';
import { leadershipOf } from '../../../rulesets/quality/rules/nerves.ts';
import { priceOf } from '../../../squad/squad.ts';
import { counted } from '../../../words/amounts.ts';
import { Choice } from '../../parts/choice.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { CharacterSheet } from '../character-sheet.tsx';
import { RulesetField } from '../fields.tsx';
import { Outfitter } from '../outfitter.tsx';
import { judgedBy } from '../ruleset.ts';
import { moneyLeft } from '../words.ts';
import { withChosen } from './edits.ts';
import { Heading } from './heading.tsx';
import { Training } from './training.tsx';
import type { Bench } from './use-work.ts';

const TABS = { training: 'Training', gear: 'Gear', sheets: 'Sheets' } as const;

interface Props {
  readonly bench: Bench;
  readonly soldier: Character;
}

function Points({ soldier }: Pick<Props, 'soldier'>): JSX.Element {
  const spent = pointsOf(soldier);
  const left = NEW_CHARACTER_POINTS - spent;
  return (
    <>
      <p class={left < 0 ? 'allowance problem' : 'allowance'} role="status">
        <b>{left < 0 ? `${counted(-left, 'point')} over` : `${counted(left, 'point')} left`}</b>{' '}
        {left < 0 ? 'the' : 'of'} {NEW_CHARACTER_POINTS} <RuleTag number="Q2" />
        <meter aria-label="Points spent" max={NEW_CHARACTER_POINTS} value={spent} />
      </p>
      <p class="allowance">
        <b>Leadership {leadershipOf(soldier)}</b> <RuleTag number="Q4" />
        <br />
        <span class="dim small">1 is best, and 3 worst</span>
      </p>
    </>
  );
}

/** The chosen soldier: who he is, what he can do, what he carries, and what the rules make of it. */
export function SoldierPage({ bench, soldier }: Props): JSX.Element {
  const tab = useSignal<keyof typeof TABS>('training');
  const work = bench.history.value.present;
  const money = work.squad.budget - priceOf(work.squad);
  const change = (next: Partial<Character>): void => bench.commit(withChosen(work, next));
  return (
    <div class="stack soldier-page">
      <Heading bench={bench} soldier={soldier} />
      <div class="panel soldier-tabs">
        <Choice
          legend="Show"
          value={tab.value}
          names={TABS}
          onChange={(next) => {
            tab.value = next;
          }}
        />
        {tab.value === 'gear' ? (
          <>
            <p class={money < 0 ? 'allowance problem' : 'allowance'}>
              <b>{moneyLeft(money)}</b>
            </p>
            <RulesetField
              label="Odds under"
              value={judgedBy.value}
              onChange={(next) => {
                judgedBy.value = next;
              }}
            />
          </>
        ) : (
          <Points soldier={soldier} />
        )}
      </div>
      {tab.value === 'training' && <Training soldier={soldier} onChange={change} />}
      {tab.value === 'gear' && (
        <Outfitter soldier={soldier} ruleset={judgedBy.value} money={money} onChange={change} />
      )}
      {tab.value === 'sheets' && (
        <div class="sheets">
          {RULESETS.map((ruleset) => (
            <CharacterSheet key={ruleset.id} soldier={soldier} ruleset={ruleset} />
          ))}
        </div>
      )}
    </div>
  );
}
