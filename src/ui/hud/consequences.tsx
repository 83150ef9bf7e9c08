import type { ComponentChildren, JSX } from 'preact';
import type { Kick, Plan, Situation } from '../../battle/action.ts';
import { exitFor } from '../../battle/objectives.ts';
import { findSoldier, isFighting } from '../../battle/state.ts';
import { breathLeft, isChoking, woundWouldBreach } from '../../battle/vacuum.ts';
import { percent } from '../../dice/percent.ts';
import type { Cover } from '../../grid/terrain.ts';
import type { Onlooker, Outlook } from '../battle/outlook.ts';
import { chanceOfHarm } from '../battle/preview.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { SideName } from '../parts/marks.tsx';
import { RulePoint } from '../parts/rule-point.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { tellKick, tellSlide } from './flight-words.ts';

function Note(props: {
  readonly icon: IconName;
  readonly title: string;
  readonly rule: string;
  readonly danger: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={props.danger ? 'consequence danger' : 'consequence'}>
      <Icon name={props.icon} />
      <RulePoint title={props.title} rule={props.rule}>
        {props.children}
      </RulePoint>
    </div>
  );
}

export function KickNote({ kick }: { readonly kick: Kick }): JSX.Element {
  return (
    <Note icon="anchor" title={kick.reason} rule={kick.rule} danger={kick.flight?.end === 'adrift'}>
      {tellKick(kick)}
    </Note>
  );
}

export function SlideNote({
  slide,
}: {
  readonly slide: NonNullable<Outlook['slide']>;
}): JSX.Element {
  return (
    <Note icon="thrust" title="Momentum" rule="F9" danger={slide.danger}>
      {tellSlide(slide)}
    </Note>
  );
}

/** Whose suit a wound would hole, and whether he would be left without air himself. */
export function AirNotes({
  situation: { view, soldier },
  plan,
}: {
  readonly situation: Situation;
  readonly plan: Plan;
}): JSX.Element {
  const mayBreach = plan.prospects?.some((prospect) => {
    const target = findSoldier(view, prospect.soldier);
    return target && chanceOfHarm(prospect) > 0 && woundWouldBreach(view.board, target);
  });
  const chokes = isFighting(plan.after) && isChoking(plan.board ?? view.board, plan.after);
  const left = breathLeft(soldier) - 1;
  return (
    <>
      {mayBreach && (
        <p class="dim small">
          In vacuum, any wound breaches the suit. <RuleTag number="B20" />
        </p>
      )}
      {chokes && (
        <Note icon="sticking-plaster" title="No air" rule="B20" danger>
          {left > 0
            ? `After this turn he has ${left} left.`
            : 'If he ends this turn so, he passes out.'}
        </Note>
      )}
    </>
  );
}

export function ExitNote({
  situation,
  plan,
}: {
  readonly situation: Situation;
  readonly plan: Plan;
}): JSX.Element | null {
  const exit = isFighting(plan.after) && exitFor(situation.view.mission, plan.after);
  if (!exit) return null;
  return (
    <Note icon="exit-door" title={exit.place} rule="A22" danger={false}>
      If he ends his turn there, he gets out.
    </Note>
  );
}

function coverWords(cover: Cover | null): string {
  return cover ? `${cover.extent}${cover.soft ? ', soft' : ''}` : 'none';
}

/** Who will see the square that a move ends on, and how he will stand against each. */
export function Onlookers({ onlookers }: { readonly onlookers: readonly Onlooker[] }): JSX.Element {
  if (onlookers.length === 0)
    return <p class="ruled dim">No known enemy has a line to that square.</p>;
  return (
    <table class="onlookers ruled">
      <thead>
        <tr class="eyebrow">
          <th>Seen by</th>
          <th>Your cover</th>
          <th>Your shot</th>
        </tr>
      </thead>
      <tbody>
        {onlookers.map(({ enemy, lastSeen, blind, cover, woundChance }) => (
          <tr key={enemy.id}>
            <td>
              <SideName name={enemy.character.name} side={enemy.side} />
              {lastSeen && (
                <span class="dim" title="Last seen there">
                  {' '}
                  ?
                </span>
              )}
            </td>
            <td
              data-tone={
                blind || cover?.extent === 'full' ? 'good' : cover ? 'suppression' : 'severe'
              }
            >
              {blind ? 'darkness' : coverWords(cover)}
            </td>
            <td>{woundChance === null ? '–' : `${percent(woundChance)}% wound`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
