import type { ComponentProps, JSX } from 'preact';
import type { Breakdown, Prospect } from '../../battle/prospect.ts';
import type { Side } from '../../battle/state.ts';
import { rosterEntry, type View } from '../../battle/view.ts';
import { WhyTheseOdds } from '../lab/lab-link.tsx';
import { Die } from '../parts/die.tsx';
import { SideName } from '../parts/marks.tsx';
import { RulePoint } from '../parts/rule-point.tsx';
import { BodyDiagram } from './body-diagram.tsx';
import { OddsBar } from './odds-bar.tsx';

function Working({
  breakdown: { body, rolls, calls },
  side = 1,
}: {
  readonly breakdown: Breakdown;
  /** Whose body is drawn, if one is. */
  readonly side?: Side;
}): JSX.Element {
  return (
    <div class="working">
      {body && <BodyDiagram body={body} side={side} />}
      <ul>
        {rolls.map(({ dice, headline, detail, rule }) => (
          <li key={headline}>
            <span class="dice">
              {dice.map((sides, place) => (
                <Die key={place} sides={sides} />
              ))}
            </span>
            <RulePoint title={headline} rule={rule}>
              <span class="dim">{detail}</span>
            </RulePoint>
          </li>
        ))}
      </ul>
      {calls.length > 0 && <WhyTheseOdds calls={calls} />}
    </div>
  );
}

/** The working behind some odds, which unfolds unless they are the chief ones. */
export function FoldedWorking({
  isChief,
  ...props
}: ComponentProps<typeof Working> & { readonly isChief: boolean }): JSX.Element {
  if (isChief) return <Working {...props} />;
  return (
    <details>
      <summary class="dim small">Dice and modifiers</summary>
      <Working {...props} />
    </details>
  );
}

interface Props {
  readonly view: View;
  readonly prospects: readonly Prospect[];
  /** False when the panel's heading already says whose odds these are. */
  readonly named: boolean;
}

/** The odds for each soldier whom an order may touch. The first shows its working; the rest unfold. */
export function Prospects({ view, prospects, named }: Props): JSX.Element {
  return (
    <>
      {prospects.map((prospect, place) => {
        const { name, side } = rosterEntry(view, prospect.soldier);
        const breakdown = prospect.breakdown();
        return (
          <div key={`${prospect.soldier} ${prospect.when}`} class="prospect">
            {(named || prospect.when === 'later') && (
              <p class="spread">
                <SideName name={name} side={side} />
                <span class="dim small">
                  {[named && breakdown.cover, prospect.when === 'later' && 'when the shot comes']
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </p>
            )}
            <OddsBar outcomes={prospect.outcomes} />
            <FoldedWorking breakdown={breakdown} side={side} isChief={place === 0} />
          </div>
        );
      })}
    </>
  );
}
