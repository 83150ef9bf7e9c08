import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import { RulePoint } from './rule-point.tsx';

const LESSONS: readonly (readonly [IconName, string, string, string])[] = [
  [
    'run',
    'Move, then act',
    'Each soldier moves and then takes one action, which ends his turn. Point at anything to see what would happen.',
    'H6',
  ],
  [
    'barricade',
    'Cover has a direction',
    'It shields only against fire from beyond it, and whoever fires is exposed until his next turn.',
    'B8',
  ],
  [
    'rally-the-troops',
    'Misses count',
    'Any shot can suppress. A suppressed soldier cannot fire or hold ground until he rallies.',
    'Q19',
  ],
  [
    'anchor',
    'Every shot pushes back',
    'In zero g, only a soldier who stays put on a handhold is anchored. The violet ghost shows where recoil will leave the rest.',
    'B14',
  ],
];

/** The four things a new player needs. */
export function Primer(): JSX.Element {
  return (
    <ul class="primer">
      {LESSONS.map(([icon, title, text, rule]) => (
        <li key={title}>
          <Icon name={icon} />
          <RulePoint title={title} rule={rule}>
            <span class="dim">{text}</span>
          </RulePoint>
        </li>
      ))}
    </ul>
  );
}
