import type { JSX } from 'preact';
import { COMPARISON } from '../../lab/comparison.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { labLink } from './link.ts';
import { RulePicker } from './rule-picker.tsx';
import { rulesOf } from './shelves.ts';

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
