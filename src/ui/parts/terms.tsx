import type { JSX } from 'preact';
import { lossesToRout } from '../../battle/objectives.ts';
import { BOTH_SIDES, type Side } from '../../battle/state.ts';
import { describeSwitch } from '../../battle/switches.ts';
import { switchesOf } from '../../scenario/deploy.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { SideName } from './marks.tsx';
import { RuleTag } from './rule-tag.tsx';

/** Every way in which a scenario can end. */
export function Terms({ scenario }: { readonly scenario: Scenario }): JSX.Element {
  const { objectives, sides, roundLimit, winnerAtLimit } = scenario;
  const named = (side: Side): JSX.Element => <SideName name={sides[side].name} side={side} />;
  const isRace = objectives.some((objective) => objective.sides.length === 2);
  const losses = new Set(
    BOTH_SIDES.map(
      (side) =>
        `${lossesToRout(sides[side].soldiers.length)} of its ${sides[side].soldiers.length}`,
    ),
  );
  return (
    <ul class="terms">
      {objectives.map(({ kind, label, needed, sides: [first, second] }) => (
        <li key={label}>
          <b class="objective-name">{label}</b> (
          {first === undefined || second !== undefined ? 'either side' : named(first)}):{' '}
          {kind === 'hold'
            ? `end ${needed} rounds as the only side with an unsuppressed soldier on foot there.`
            : `stand beside it and work it up to ${needed} successes.`}{' '}
          <RuleTag number={kind === 'hold' ? 'A3' : 'B22'} />
        </li>
      ))}
      {switchesOf(scenario).map((each) => (
        <li key={each.label}>
          <b>{each.label}</b>:{' '}
          {each.round === undefined ? 'at its console' : `in round ${each.round}`},{' '}
          {describeSwitch(each)}. <RuleTag number="B5" />
        </li>
      ))}
      <li>
        <b>Rout the enemy</b>: a side that loses {[...losses].join(', or ')} is beaten.{' '}
        <RuleTag number="B22" />
      </li>
      <li>
        <b>After round {roundLimit}</b>:{' '}
        {isRace ? 'the side that is ahead wins, and a tie goes' : 'the battle goes'} to{' '}
        {named(winnerAtLimit)}.
      </li>
    </ul>
  );
}
