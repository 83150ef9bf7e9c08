import type { JSX } from 'preact';
import { whyIdle } from '../../../campaign/duty.ts';
import type { HandId } from '../../../campaign/hand.ts';
import { damageOf, maximumOf } from '../../../campaign/health/health.ts';
import { handOf, missionOf, stageOf } from '../../../campaign/lookup.ts';
import type { Campaign } from '../../../campaign/state.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { squadTraps } from '../../../squad/traps.ts';
import { Remarks } from '../../squads/remarks.tsx';
import type { Desk } from '../aboard/desk.ts';
import { OrderButton } from '../aboard/order-button.tsx';
import { HandTile } from '../crew/hand-tile.tsx';

interface Props {
  readonly desk: Desk;
  readonly party: readonly HandId[];
  readonly scenario: Scenario | null;
  readonly onChange: (party: HandId[]) => void;
}

/** The rules of building a soldier, which it is too late to be warned of. */
const BUILDING = ['Q2', 'Q3', 'Q5'];

function warningsOf(
  campaign: Campaign,
  party: readonly HandId[],
  scenario: Scenario,
): { text: string; rule: string }[] {
  const hands = party.map((id) => handOf(campaign, id));
  const wounds = hands
    .filter((hand) => damageOf(hand) > 0)
    .map((hand) => ({
      text: `${hand.character.name} goes in hurt, with ${damageOf(hand)} of his ${maximumOf(hand)} points lost.`,
      rule: 'U16',
    }));
  const soldiers = hands.map(({ character }) => character);
  const traps = squadTraps({ name: campaign.ship, budget: 0, soldiers }, scenario, 0);
  return [...wounds, ...traps.filter(({ rule }) => !BUILDING.includes(rule))];
}

export function Party({ desk, party, scenario, onChange }: Props): JSX.Element {
  const { campaign } = desk;
  const most = missionOf(stageOf(campaign, 'station').mission).party;
  const toggled = (id: HandId): HandId[] =>
    campaign.crew.map((hand) => hand.id).filter((each) => party.includes(each) !== (each === id));
  return (
    <>
      <section class="panel stack" aria-label="Boarding party">
        <h2>
          The boarding party: {party.length} of {most}
        </h2>
        <ul class="muster">
          {campaign.crew.map((hand) => {
            const goes = party.includes(hand.id);
            const isFull = party.length >= most && !goes;
            const reason = whyIdle(campaign, hand) ?? (isFull ? 'The party is full.' : null);
            return (
              <li key={hand.id} class="pick" aria-current={goes}>
                <input
                  type="checkbox"
                  aria-label={hand.character.name}
                  checked={goes}
                  disabled={reason !== null && !goes}
                  onChange={() => onChange(toggled(hand.id))}
                />
                <HandTile campaign={campaign} hand={hand} />
                <p class="eyebrow">{goes ? '✓ Boards' : (reason ?? 'Stays aboard')}</p>
              </li>
            );
          })}
        </ul>
      </section>
      <footer class="panel decision way-in">
        <div>
          {scenario && party.length > 0 && (
            <Remarks traps={warningsOf(campaign, party, scenario)} />
          )}
        </div>
        <OrderButton
          desk={desk}
          order={{ type: 'board', party }}
          name="Board"
          look="primary large"
        />
      </footer>
    </>
  );
}
