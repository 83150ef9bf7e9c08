import type { JSX } from 'preact';
import type { Lesson, Ruleset } from '../../battle/ruleset.ts';
import { iconFor } from '../hud/action-looks.ts';
import { Icon } from './icon.tsx';
import { RulePoint } from './rule-point.tsx';

const COVER: Lesson = {
  about: 'stance',
  title: 'Cover has a direction',
  text: 'It shields only against fire from beyond it, and never against a neighbour.',
  rule: 'B8',
};

const RECOIL: Lesson = {
  about: 'propel',
  title: 'Every shot pushes back',
  text: 'In zero g, only a soldier who stays put on a handhold is anchored. The violet ghost shows where recoil will leave the rest.',
  rule: 'B14',
};

/** The few things that a newcomer to a ruleset needs. */
export function Primer({
  ruleset,
  zeroG = true,
}: {
  readonly ruleset: Ruleset;
  readonly zeroG?: boolean;
}): JSX.Element {
  return (
    <ul class="primer">
      {[...ruleset.primer, COVER, ...(zeroG ? [RECOIL] : [])].map(
        ({ about, title, text, rule }) => (
          <li key={title}>
            <Icon name={iconFor(about)} />
            <RulePoint title={title} rule={rule}>
              <span class="dim">{text}</span>
            </RulePoint>
          </li>
        ),
      )}
    </ul>
  );
}
