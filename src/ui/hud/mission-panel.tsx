import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { holderOf } from '../../battle/objectives.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { describeSwitch, pendingSwitches } from '../../battle/switches.ts';
import type { View } from '../../battle/view.ts';
import { describeWeight } from '../menus/describe.ts';
import { SideMark } from '../parts/marks.tsx';

export function MissionPanel({
  view,
  ruleset,
}: {
  readonly view: View;
  readonly ruleset: Ruleset;
}): JSX.Element {
  const { mission, round, progress } = view;
  const weight = useMemo(() => describeWeight(view.board), [view.board]);
  const coming = pendingSwitches(view).find((each) => each.round === round + 1);
  return (
    <section class="panel mission" aria-label="Mission">
      <p class="eyebrow">
        Round {Math.max(1, round)} of {mission.roundLimit} · {weight} · {ruleset.name}
      </p>
      {mission.objectives.map((objective, index) => (
        <h2 key={objective.label}>
          {objective.label}
          {objective.sides.map((side) => (
            <span
              key={side}
              class={
                objective.kind === 'hold' && holderOf(view, objective) === side
                  ? 'score holding'
                  : 'score'
              }
            >
              <SideMark side={side} />
              {progress[index]?.[side]}/{objective.needed}
            </span>
          ))}
        </h2>
      ))}
      {mission.objectives.length === 0 && <h2>Rout the enemy</h2>}
      {coming && (
        <p class="small" data-tone="suppression">
          Next round: {describeSwitch(coming)}
        </p>
      )}
    </section>
  );
}
