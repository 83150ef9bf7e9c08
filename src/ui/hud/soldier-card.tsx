import type { JSX } from 'preact';
import { isAnchored } from '../../battle/kick.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { hasFooting, hasGravity, onBoard } from '../../grid/board.ts';
import { figureOf } from '../battle/picture.ts';
import { Badge } from '../parts/marks.tsx';
import { Portrait } from '../parts/portrait.tsx';

interface Props {
  readonly view: View;
  readonly ruleset: Ruleset;
  readonly soldier: Soldier;
  /** The move points that the previewed order would leave him. */
  readonly pointsAfter?: number | undefined;
}

function gripOf({ board }: View, soldier: Soldier): string | null {
  if (!isFighting(soldier) || !onBoard(board, soldier.at) || hasGravity(board, soldier.at))
    return null;
  if (!hasFooting(board, soldier.at)) return 'Floating';
  return isAnchored(board, soldier) ? 'Anchored' : 'Not anchored';
}

function MovePips({
  whole,
  left,
  after,
}: {
  readonly whole: number;
  readonly left: number;
  readonly after: number;
}): JSX.Element {
  const share = (points: number): string => `${(100 * points) / whole}%`;
  return (
    <div
      class="move-pips"
      role="img"
      aria-label={`${left} of ${whole} move points`}
      title={`${left} of ${whole} move points`}
      style={{ '--pips': whole }}
    >
      <i class="spending" style={{ width: share(left) }} />
      <i style={{ width: share(after) }} />
    </div>
  );
}

/** Who a soldier is and how he stands, at a glance. */
export function SoldierCard({ view, ruleset, soldier, pointsAfter }: Props): JSX.Element {
  const { badge, arms, health, tags } = ruleset.summary(soldier);
  const turn = view.turn?.soldier === soldier.id ? view.turn : null;
  const grip = gripOf(view, soldier);
  return (
    <div class="soldier-card" data-side={soldier.side}>
      <Portrait figure={figureOf(ruleset, view.board, soldier)} />
      <div>
        <div class="spread">
          <h2>{soldier.character.name}</h2>
          {view.markers.includes(soldier) ? (
            <Badge text="Last seen" tone="neutral" />
          ) : (
            <Badge {...(isFighting(soldier) ? badge : { text: soldier.status, tone: 'severe' })} />
          )}
        </div>
        <p class="dim">{arms}</p>
        <p class="tags">
          <span>{health}</span>
          {tags.map(({ text, tone }) => (
            <span key={text} data-tone={tone}>
              {text}
            </span>
          ))}
          {grip && <span class="momentum">{grip}</span>}
        </p>
        {turn && (
          <MovePips
            whole={ruleset.freshTurn(soldier).movePoints}
            left={turn.movePoints}
            after={pointsAfter ?? turn.movePoints}
          />
        )}
      </div>
    </div>
  );
}
