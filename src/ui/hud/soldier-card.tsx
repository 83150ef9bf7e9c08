import type { JSX } from 'preact';
import { isAnchored } from '../../battle/kick.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { type Label, labels } from '../../battle/ruleset.ts';
import { isFighting, isLost, isVehicle, type Soldier, type Turn } from '../../battle/state.ts';
import { breathLeft, isChoking } from '../../battle/vacuum.ts';
import type { View } from '../../battle/view.ts';
import { hasFooting, hasGravity, isDark, onBoard } from '../../grid/board.ts';
import { figureOf } from '../battle/picture.ts';
import { Badge } from '../parts/marks.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { Stats, TurnGauge, WoundTrack } from './gauges.tsx';

interface Props {
  readonly view: View;
  readonly ruleset: Ruleset;
  readonly soldier: Soldier;
  /** What the previewed order would leave of his turn. */
  readonly turnAfter?: Turn | undefined;
}

function gripOf({ board }: View, soldier: Soldier): string | null {
  if (
    !isFighting(soldier) ||
    isVehicle(soldier) ||
    !onBoard(board, soldier.at) ||
    hasGravity(board, soldier.at)
  )
    return null;
  if (!hasFooting(board, soldier.at)) return 'Floating';
  return isAnchored(board, soldier) ? 'Anchored' : 'Not anchored';
}

/** What the square that he is on means for him. */
function surroundings(view: View, soldier: Soldier): Label[] {
  if (!isFighting(soldier)) return [];
  const { board } = view;
  const isShown = soldier.lit || soldier.flashed;
  const air = isChoking(board, soldier) ? `: ${breathLeft(soldier)} to go` : '';
  return labels(
    (soldier.breached || air !== '') && {
      text: `${soldier.breached ? 'Breached' : 'No air'}${air}`,
      tone: 'severe',
      rule: 'B20',
    },
    isDark(board, soldier.at) && {
      text: isShown ? 'Shows in the dark' : 'In the dark',
      tone: isShown ? 'light' : 'good',
      rule: 'B10',
    },
  );
}

/** Who a soldier is and how he stands, at a glance. */
export function SoldierCard({ view, ruleset, soldier, turnAfter }: Props): JSX.Element {
  const { badge, arms, ammunition, health, track, stats, tags } = ruleset.summary(soldier);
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
            <Badge
              {...(isFighting(soldier)
                ? badge
                : {
                    text: isVehicle(soldier) ? 'wreck' : soldier.status,
                    tone: isLost(soldier) ? 'severe' : 'neutral',
                  })}
            />
          )}
        </div>
        <p class="dim">
          {arms}
          {ammunition && ` · ${ammunition}`}
        </p>
        <Stats stats={stats} />
        <p class="tags">
          <span>{health}</span>
          {[...tags, ...surroundings(view, soldier)].map(({ text, tone }) => (
            <span key={text} data-tone={tone}>
              {text}
            </span>
          ))}
          {grip && <span class="momentum">{grip}</span>}
        </p>
        <div class="gauges">
          {track && <WoundTrack track={track} />}
          {turn && <TurnGauge whole={ruleset.freshTurn(soldier)} turn={turn} after={turnAfter} />}
        </div>
      </div>
    </div>
  );
}
