import type { JSX } from 'preact';
import type { Skirmish } from '../../match/skirmish.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { rulesetsOffered } from '../../scenario/rulesets.ts';

interface Props {
  readonly skirmish: Skirmish;
  readonly onChange: (change: Pick<Skirmish, 'ruleset' | 'options'>) => void;
}

/** The rulebook to fight by, and its optional rules. */
export function RulesetPicker({
  skirmish: { scenario, ruleset, options },
  onChange,
}: Props): JSX.Element {
  const offered = rulesetsOffered(scenario, RULESETS);
  const toggled = (id: string): string[] =>
    options.includes(id) ? options.filter((each) => each !== id) : [...options, id];
  return (
    <fieldset class="ruleset-cards" aria-label="Ruleset">
      {RULESETS.map((each) => (
        <div key={each.id} class="panel ruleset-card">
          <label>
            <input
              type="radio"
              name="ruleset"
              checked={each === ruleset}
              disabled={!offered.includes(each)}
              onChange={() => onChange({ ruleset: each, options: [] })}
            />
            <span class="spread">
              <b class="heading">{each.name}</b>
              <span class="eyebrow">{each.id}</span>
            </span>
            <span class="dim small">
              {offered.includes(each)
                ? each.description
                : `${scenario.name} is not played under these rules.`}
            </span>
          </label>
          {each === ruleset &&
            each.options.map(({ id, name, help }) => (
              <label key={id} class="option" title={help}>
                <input
                  type="checkbox"
                  checked={options.includes(id)}
                  onChange={() => onChange({ ruleset, options: toggled(id) })}
                />
                <span>{name}</span>
              </label>
            ))}
        </div>
      ))}
    </fieldset>
  );
}
