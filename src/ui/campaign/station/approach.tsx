import type { JSX } from 'preact';
import { postsOf } from '../../../campaign/approach.ts';
import type { Approach } from '../../../campaign/mission.ts';
import { siteOf } from '../../../campaign/site.ts';
import { FLIGHTS, type Flight } from '../../../campaign/state.ts';
import { nameOf } from '../../../roster/character.ts';
import { RuleTag } from '../../parts/rule-tag.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { Prose } from '../story/prose.tsx';
import { SiteFacts } from './site-facts.tsx';

const IFS: Readonly<Record<Flight, string>> = {
  won: 'If it is won',
  drawn: 'If it is drawn',
  lost: 'If it is lost, the drive is worn a step',
};

/** Who flies, and what hangs on it. */
export function ApproachPanel({
  desk,
  approach,
}: {
  readonly desk: Desk;
  readonly approach: Approach;
}): JSX.Element {
  const { campaign } = desk;
  return (
    <>
      <section class="panel stack" aria-label="Approach">
        <h2>
          The approach: a {approach.game.name.toLowerCase()} <RuleTag number="A32" />
        </h2>
        <div class="two-columns">
          <Prose paragraphs={[approach.briefing, approach.encounter.sides[0].orders]} />
          <table class="tallies">
            <thead>
              <tr>
                {['Skill', 'Rolled by', 'Level'].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {postsOf(campaign).map(({ skill, hand, level }, place) => (
                <tr key={place}>
                  <td>{nameOf(skill)}</td>
                  <td>{hand.character.name}</td>
                  <td>{level || 'untrained'}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <ul class="cards ruled">
          {FLIGHTS.map((flight) => (
            <li key={flight} class="stack tight">
              <h3 class="eyebrow">{IFS[flight]}</h3>
              <p>{approach[flight].text}</p>
              <SiteFacts site={siteOf(campaign, flight)} />
            </li>
          ))}
        </ul>
      </section>
      <footer class="panel decision way-in">
        <p class="dim">Left to itself, the crew flies it with the same skills and the same dice.</p>
        <OrderButton
          desk={desk}
          order={{ type: 'fly', isAutomatic: true }}
          name="Resolve it automatically"
        />
        <OrderButton
          desk={desk}
          order={{ type: 'fly', isAutomatic: false }}
          name="Fly it"
          look="primary"
        />
      </footer>
    </>
  );
}
