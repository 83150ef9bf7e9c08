import type { JSX } from 'preact';
import type { Objective } from '../../battle/mission.ts';
import { lossesToRout } from '../../battle/objectives.ts';
import type { Side } from '../../battle/state.ts';
import { describeSwitch } from '../../battle/switches.ts';
import { objectivesOf, switchesOf } from '../../scenario/deploy.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { counted } from '../../words/amounts.ts';
import { SideName } from './marks.tsx';
import { RuleTag } from './rule-tag.tsx';

const TERMS: Readonly<
  Record<Objective['kind'], { readonly rule: string; text(needed: number): string }>
> = {
  hold: {
    rule: 'A3',
    text: (needed) =>
      `end ${counted(needed, 'round')} as the only side with an unsuppressed soldier on foot there.`,
  },
  console: {
    rule: 'B22',
    text: (needed) =>
      `stand beside it and work it up to ${counted(needed, 'success', 'successes')}.`,
  },
  exit: {
    rule: 'A22',
    text: (needed) => `get ${counted(needed, 'soldier')} out, each by ending a turn there.`,
  },
  rescue: {
    rule: 'A22',
    text: () => 'the marked soldier must end a turn there. Lose him, and the battle is lost.',
  },
  survive: { rule: 'A22', text: (needed) => `last to the end of round ${needed}.` },
};

/** Every way in which a scenario can end. */
export function Terms({ scenario }: { readonly scenario: Scenario }): JSX.Element {
  const objectives = objectivesOf(scenario);
  const { sides, roundLimit, winnerAtLimit } = scenario;
  const named = (side: Side): JSX.Element => <SideName name={sides[side].name} side={side} />;
  const isRace = objectives.some((objective) => objective.sides.length === 2);
  const losses = (side: Side): string =>
    `${lossesToRout(sides[side].soldiers.length)} of its ${sides[side].soldiers.length}`;
  return (
    <ul class="terms">
      {objectives.map(({ kind, label, needed, sides: [first, second] }) => (
        <li key={label}>
          <b class="objective-name">{label}</b> (
          {first === undefined || second !== undefined ? 'either side' : named(first)}):{' '}
          {TERMS[kind].text(needed)} <RuleTag number={TERMS[kind].rule} />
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
        <b>Rout the enemy</b>:{' '}
        {losses(0) === losses(1) ? (
          `a side that loses ${losses(0)} is beaten.`
        ) : (
          <>
            {named(0)} is beaten on losing {losses(0)}, and {named(1)} on losing {losses(1)}.
          </>
        )}{' '}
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
