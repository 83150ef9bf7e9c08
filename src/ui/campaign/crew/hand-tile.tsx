import type { JSX } from 'preact';
import { whyAbsent } from '../../../campaign/duty.ts';
import type { Hand } from '../../../campaign/hand.ts';
import { canAdvance } from '../../../campaign/openings.ts';
import type { Campaign } from '../../../campaign/state.ts';
import { Badge } from '../../parts/marks.tsx';
import { SoldierPortrait } from '../../squads/soldier-portrait.tsx';
import { describeGear } from '../../squads/words.ts';
import type { Desk } from '../aboard/desk.ts';
import { HealthBar } from '../sickbay/health-bar.tsx';

/** One of the crew at a glance. */
export function HandTile({
  campaign,
  hand,
}: {
  readonly campaign: Campaign;
  readonly hand: Hand;
}): JSX.Element {
  const { character } = hand;
  return (
    <div class="person">
      <figure>
        <SoldierPortrait soldier={character} />
        {whyAbsent(campaign, hand) && <Badge text="Adrift" tone="severe" />}
        {canAdvance(campaign, hand) && <Badge text="Can train" tone="good" />}
      </figure>
      <div>
        <p class="row">
          <b class="heading">{character.name}</b>
          {character.hero && <span class="dim small">hero</span>}
        </p>
        <p class="dim small gear-line">{describeGear(character)}</p>
        <HealthBar hand={hand} />
      </div>
    </div>
  );
}

/** Some of the crew, each of whom leads to his own page. */
export function Muster({
  desk: { campaign, turnTo },
  hands = campaign.crew,
  current,
}: {
  readonly desk: Desk;
  readonly hands?: readonly Hand[];
  readonly current?: Hand;
}): JSX.Element {
  return (
    <ul class="muster" aria-label="Crew">
      {hands.map((hand) => (
        <li key={hand.id} class="pick" aria-current={hand === current}>
          <button
            type="button"
            aria-label={hand.character.name}
            onClick={() => turnTo(`crew-${hand.id}`)}
          />
          <HandTile campaign={campaign} hand={hand} />
        </li>
      ))}
    </ul>
  );
}
