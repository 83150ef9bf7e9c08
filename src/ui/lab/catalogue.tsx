import type { JSX } from 'preact';
import type { Ruleset } from '../../battle/ruleset.ts';
import { COMPARISON } from '../../lab/comparison.ts';
import { PUBLIC_RULES } from '../../lab/index.ts';
import type { PublicRule } from '../../lab/public-rule.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { Field } from './fields.tsx';
import { labLink } from './link.ts';

function rulesOf({ id }: Ruleset): PublicRule[] {
  return PUBLIC_RULES.filter((rule) => rule.id.startsWith(`${id}.`));
}

/** Such as "Hard d20: Shot". */
export function fullTitle(rule: PublicRule): string {
  return `${RULESETS.find((each) => rulesOf(each).includes(rule))?.name}: ${rule.title}`;
}

interface Props {
  readonly chosen: string;
  readonly problem?: string;
  /** What the link to another rule keeps. */
  readonly kept?: Readonly<Record<string, string>>;
}

export function RulePicker({ chosen, problem, kept }: Props): JSX.Element {
  return (
    <Field label="Rule" problem={problem} kind="rule-picker">
      {(described) => (
        <select
          {...described}
          name="rule"
          value={chosen}
          onChange={({ currentTarget }) => {
            location.hash = labLink(currentTarget.value, kept);
          }}
        >
          {chosen === '' && <option value="">Choose a rule…</option>}
          <option value={COMPARISON.id}>{COMPARISON.title}</option>
          {RULESETS.map((ruleset) => (
            <optgroup key={ruleset.id} label={ruleset.name}>
              {rulesOf(ruleset).map((rule) => (
                <option key={rule.id} value={rule.id}>
                  {fullTitle(rule)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

const SHOWCASE = [
  [
    labLink('fused.shot'),
    'Roll a shot',
    'Its exact odds, then each die in turn. Or type in real ones.',
  ],
  [
    labLink(COMPARISON.id),
    COMPARISON.title,
    'The same two soldiers, side by side under every ruleset.',
  ],
  [
    labLink('fused.shot', { view: 'curve' }),
    'Wounds against range',
    'When is a burst better than a single shot?',
  ],
  [
    labLink('fused.shot', { view: 'heat' }),
    'Weapon against armour',
    'Every pairing, as a heat map.',
  ],
] as const;

/** The lab's front page. `problem` is why a link led here instead of to a rule. */
export function Catalogue({ problem }: { readonly problem?: string }): JSX.Element {
  return (
    <main class="lab-catalogue">
      <header>
        <div>
          <h1>Rules lab</h1>
          <p class="dim">Every roll in the game, run by the same code as a battle.</p>
        </div>
        <RulePicker chosen="" problem={problem} />
      </header>
      <ul class="showcase">
        {SHOWCASE.map(([href, title, note]) => (
          <li key={href}>
            <a class="panel" href={href}>
              <b class="heading">{title}</b>
              <span class="dim">{note}</span>
            </a>
          </li>
        ))}
      </ul>
      {RULESETS.map((ruleset) => (
        <section key={ruleset.id}>
          <h2>{ruleset.name}</h2>
          <p class="dim small">{ruleset.description}</p>
          <ul>
            {rulesOf(ruleset).map(({ id, title, gist }) => (
              <li key={id}>
                <a class="panel" href={labLink(id)} data-rule={id}>
                  <b>{title}</b>
                  <span class="dim small">{gist}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </main>
  );
}
