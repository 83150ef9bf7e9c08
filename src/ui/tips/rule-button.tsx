import type { ComponentChildren, JSX } from 'preact';
import { citation } from '../../rulebook/index.ts';
import { openRule } from '../parts/rule-tag.tsx';
import { Tooltip } from './tooltip.tsx';

/** Something on a soldier's card, which names its rule and opens it. */
export function RuleButton(props: {
  readonly rule: string;
  readonly help?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { rule, help } = props;
  return (
    <Tooltip rule={rule} help={help ?? citation(rule)?.tip?.line} class={props.class} isRuleButton>
      {(describedBy) => (
        <button
          type="button"
          class="rule-button"
          aria-describedby={describedBy}
          onClick={() => openRule(rule)}
        >
          {props.children}
        </button>
      )}
    </Tooltip>
  );
}
