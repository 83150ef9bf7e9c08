import type { JSX } from 'preact';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isFighting, isLost, isVehicle, type Soldier, type Turn } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { figureOf } from '../battle/picture.ts';
import { Badge } from '../parts/marks.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { RuleButton } from '../tips/rule-button.tsx';
import { Stats, TurnGauge, WoundTrack } from './gauges.tsx';
import { gripOf, surroundings, turnRuleOf } from './soldier-labels.ts';

interface Props {
  readonly view: View;
  readonly ruleset: Ruleset;
  readonly soldier: Soldier;
  /** What the previewed order would leave of his turn. */
  readonly turnAfter?: Turn | undefined;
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
            <RuleButton rule="A5">
              <Badge text="Last seen" tone="neutral" />
            </RuleButton>
          ) : isFighting(soldier) ? (
            <RuleButton rule={badge.rule}>
              <Badge {...badge} />
            </RuleButton>
          ) : (
            <Badge
              text={isVehicle(soldier) ? 'wreck' : soldier.status}
              tone={isLost(soldier) ? 'severe' : 'neutral'}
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
          {[...tags, ...surroundings(view, soldier)].map(({ text, tone, rule }) => (
            <RuleButton key={text} rule={rule}>
              <span data-tone={tone}>{text}</span>
            </RuleButton>
          ))}
          {grip && (
            <RuleButton rule={grip.rule}>
              <span class="momentum">{grip.text}</span>
            </RuleButton>
          )}
        </p>
        <div class="gauges">
          {track && <WoundTrack track={track} />}
          {turn && (
            <TurnGauge
              rule={turnRuleOf(ruleset)}
              whole={ruleset.freshTurn(soldier)}
              turn={turn}
              after={turnAfter}
            />
          )}
        </div>
      </div>
    </div>
  );
}
