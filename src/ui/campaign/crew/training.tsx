import type { JSX } from 'preact';
import { type Advance, advancesFor, raised, schoolOf } from '../../../campaign/experience.ts';
import type { Hand } from '../../../campaign/hand.ts';
import { rulesetOf } from '../../../campaign/lookup.ts';
import { ABILITIES, isSkill, nameOf } from '../../../roster/character.ts';
import { TABLETOP_SKILLS, USES } from '../../../squad/uses.ts';
import { counted } from '../../../words/amounts.ts';
import { listed } from '../../../words/phrases.ts';
import { RuleTag } from '../../parts/rule-tag.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { InjuryList } from '../sickbay/injury-list.tsx';
import '../care.css';

interface Props extends Pick<Desk, 'campaign' | 'onOrder'> {
  readonly hand: Hand;
}

function isTabletopOnly({ ability }: Advance): boolean {
  return isSkill(ability) && TABLETOP_SKILLS.includes(ability);
}

function Step({ step, ...desk }: Props & { readonly step: Advance }): JSX.Element {
  const { campaign, hand } = desk;
  const { ability, level, cost, has, payment, whyNot } = step;
  const ruleset = rulesetOf(campaign);
  const before = ruleset.career.rating(hand.character, ability);
  const after = ruleset.career.rating(raised(hand.character, ability), ability);
  const { free } = schoolOf(ruleset).words;
  const paid = payment.map(({ from, points }) =>
    from ? `${points} from ${nameOf(from)}` : counted(points, free),
  );
  return (
    <li class="advance" aria-label={nameOf(ability)}>
      <div>
        <p>
          <b>{nameOf(ability)}</b> {!isSkill(ability) && <span class="dim small">quality</span>}
        </p>
        <p>
          Level {level - 1} → {level} ·{' '}
          {before === after ? (
            `still ${after}`
          ) : (
            <b class="rating" data-tone="good">
              {before} → {after}
            </b>
          )}
        </p>
        {isSkill(ability) && <p class="small">{USES[ability].text}</p>}
        {whyNot ? (
          <span class="filling" style={{ '--share': has / cost }} aria-hidden="true" />
        ) : (
          <p class="dim small">Takes {listed(paid)}.</p>
        )}
      </div>
      <OrderButton
        desk={desk}
        order={{ type: 'advance', hand: hand.id, ability }}
        name={`Raise for ${cost}`}
        look={whyNot ? '' : 'primary'}
      />
    </li>
  );
}

function Steps({ steps, ...desk }: Props & { readonly steps: readonly Advance[] }): JSX.Element {
  return (
    <ul class="advances">
      {steps.map((step) => (
        <Step key={step.ability} step={step} {...desk} />
      ))}
    </ul>
  );
}

/** A hand's experience, and what it can buy: first what he can raise now. */
export function Training(props: Props): JSX.Element {
  const { campaign, hand } = props;
  const { points, free } = hand.experience;
  const ruleset = rulesetOf(campaign);
  const { words, rules, help } = schoolOf(ruleset);
  const steps = advancesFor(hand, ruleset);
  const known = steps.filter(({ ability, level }) => level > 1 || points[ability]);
  const unknown = steps
    .filter((step) => !known.includes(step) && step.has > 0)
    .toSorted((a, b) => Number(isTabletopOnly(a)) - Number(isTabletopOnly(b)));
  const ready = known.filter(({ whyNot }) => !whyNot).toSorted((a, b) => b.cost - a.cost);
  const later = known
    .filter(({ whyNot }) => whyNot)
    .toSorted((a, b) => b.has / b.cost - a.has / a.cost);
  const learnable = unknown.filter(({ whyNot }) => !whyNot).length;
  return (
    <section class="stack" aria-label="Training">
      <dl class="purses">
        <div>
          <dt class="dim small">To place</dt>
          <dd>{counted(free, words.free)}</dd>
        </div>
        {ABILITIES.filter((ability) => points[ability]).map((ability) => (
          <div key={ability}>
            <dt class="dim small">{nameOf(ability)}</dt>
            <dd>{counted(points[ability] ?? 0, words.point)}</dd>
          </div>
        ))}
      </dl>
      <p class="dim">
        {help}{' '}
        {[...new Set(Object.values(rules))].map((number) => (
          <RuleTag key={number} number={number} />
        ))}
      </p>
      <InjuryList hand={hand} />
      <h3>He can raise now</h3>
      {ready.length > 0 ? (
        <Steps steps={ready} {...props} />
      ) : (
        <p class="dim">Nothing yet: each thing that he knows needs more experience.</p>
      )}
      {unknown.length > 0 && (
        <details class="more-advances">
          <summary>Learn something new ({learnable} within reach)</summary>
          <Steps steps={unknown} {...props} />
        </details>
      )}
      {later.length > 0 && (
        <>
          <h3>Still to earn</h3>
          <Steps steps={later} {...props} />
        </>
      )}
    </section>
  );
}
