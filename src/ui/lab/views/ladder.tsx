import type { JSX } from 'preact';
import { upTo } from '../../../numbers/range.ts';
import { moraleLabel, STEADY_NERVES, suppressionAfter } from '../../../rulesets/quality/nerves.ts';
import { MOST_SUPPRESSION } from '../../../rulesets/quality/rules/nerves.ts';
import { Chevrons } from '../../parts/marks.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import type { Bench } from '../bench.ts';
import { Problem } from '../fields.tsx';
import { picked } from '../form.ts';

const RUNGS = upTo(0, MOST_SUPPRESSION);

/** Where a roll moves a soldier on the ladder of suppression and morale (Q18). */
export function Ladder({
  bench,
  gained,
}: {
  readonly bench: Bench;
  readonly gained: number;
}): JSX.Element {
  const usual = bench.rule.relieves ? MOST_SUPPRESSION : 0;
  const { value, problem } = picked(bench.form, 'rung', RUNGS.map(String), String(usual));
  const before = Number(value);
  const after = suppressionAfter(before, gained);
  const noteOn = (rung: number): string => {
    if (rung === after) return before === after ? 'he stays' : 'after';
    return rung === before ? 'before' : '';
  };
  return (
    <fieldset class="ladder">
      <legend>
        <b>Suppression</b> <RuleTag number="Q18" />{' '}
        <span class="dim small">Choose where he starts.</span>
      </legend>
      {RUNGS.map((suppression) => {
        const { text, tone } = moraleLabel({ ...STEADY_NERVES, suppression });
        return (
          <button
            key={suppression}
            type="button"
            data-tone={tone}
            class={suppression === after ? 'reached' : undefined}
            aria-pressed={suppression === before}
            onClick={() => bench.change({ rung: suppression })}
          >
            <span>
              <Chevrons count={suppression} />
            </span>
            <b>{text}</b>
            <span class="small">{noteOn(suppression)}</span>
          </button>
        );
      })}
      <Problem text={problem} />
    </fieldset>
  );
}
