import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { findPlayer } from '../../ai/index.ts';
import { otherSide, soldierOf } from '../../battle/state.ts';
import { rosterEntry } from '../../battle/view.ts';
import { canEnter } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import type { Skirmish } from '../../match/skirmish.ts';
import { SideName } from '../parts/marks.tsx';
import { DangerLegend, DangerReading, SuspectLegend } from './danger-legend.tsx';
import { OptionList } from './option-list.tsx';
import { nameOf } from './secrets.ts';
import type { Thought, Thoughts } from './thoughts.ts';

interface Props {
  readonly skirmish: Skirmish;
  readonly thoughts: Thoughts;
  readonly pointed: ReadonlySignal<Square | null>;
  /** False while the board shows the player's own threats instead. */
  readonly showsDanger: boolean;
}

const STEPS = [
  [-1, 'Earlier decision', '‹'],
  [1, 'Later decision', '›'],
] as const;

function Stepper({ thoughts }: Pick<Props, 'thoughts'>): JSX.Element {
  const numbers = thoughts.numbers.value;
  const place = numbers.indexOf(thoughts.wanted.value ?? 0) + 1;
  const [earlier, later] = STEPS.map(([step, name, face]) => (
    <button
      key={name}
      type="button"
      class="button small"
      aria-label={name}
      title={name}
      aria-disabled={thoughts.neighbour(step) === undefined}
      onClick={() => thoughts.step(step)}
    >
      {face}
    </button>
  ));
  return (
    <div class="stepper">
      {earlier}
      <span class="dim">
        {place} of {numbers.length}
      </span>
      {later}
    </div>
  );
}

function Danger({
  thought: { view, side, explanation },
  pointed,
}: Pick<Props, 'pointed'> & { readonly thought: Thought }): JSX.Element {
  const { threats, suspicions } = explanation;
  const { at, character } = soldierOf(view, explanation.soldier);
  const square = pointed.value && canEnter(view.board, pointed.value) ? pointed.value : null;
  if (threats.length + suspicions.length === 0)
    return <p class="dim ruled">It had no danger marked on any square.</p>;
  return (
    <div class="danger-key ruled">
      <h3 class="eyebrow">Danger to {character.name}, as it saw it</h3>
      {threats.length > 0 && <DangerLegend whose="ai" />}
      {suspicions.length > 0 && <SuspectLegend enemy={otherSide(side)} />}
      <DangerReading
        view={view}
        threats={threats}
        suspicions={suspicions}
        at={square ?? at}
        name={square ? 'That square' : 'Where he stood'}
      />
    </div>
  );
}

function Weighing({
  skirmish: { ruleset },
  thoughts,
  thought,
}: Pick<Props, 'skirmish' | 'thoughts'> & { readonly thought: Thought }): JSX.Element {
  const { explanation, side, command, isFaithful } = thought;
  const hasOptions = explanation.alternatives.length > 0;
  return (
    <>
      {!isFaithful && (
        <p class="dim">
          Its order, <b>{nameOf(ruleset, command)}</b>, came from another player or an older AI.{' '}
          {hasOptions && 'This is what it would do today.'}
        </p>
      )}
      {isFaithful && !hasOptions && (
        <p class="dim">
          A yardstick weighs no options. Its order was <b>{nameOf(ruleset, command)}</b>.
        </p>
      )}
      {hasOptions && (
        <OptionList
          explanation={explanation}
          side={side}
          badge={isFaithful ? 'Taken' : 'Its choice'}
          spotlight={thoughts.spotlight}
          onPick={thoughts.pick}
        />
      )}
      {isFaithful && explanation.chosen > 0 && (
        <p class="dim">It passed over its best option, as a person might.</p>
      )}
    </>
  );
}

function whyNothing(thoughts: Thoughts): string {
  if (thoughts.openness.value === 'none')
    return 'With fog on, this would give away what you cannot see. It waits for the replay of the finished battle.';
  return thoughts.wanted.value === null
    ? 'The AI has made no decision yet.'
    : 'Thinking it through…';
}

/** One of the AI's decisions: what it weighed, what it took, and what it feared. */
export function ThoughtsPanel({ skirmish, thoughts, pointed, showsDanger }: Props): JSX.Element {
  const thought = thoughts.thought.value;
  const soldier = thought && rosterEntry(thought.view, thought.explanation.soldier);
  const player = thought && findPlayer(skirmish.seats[thought.side]);
  return (
    <section
      class={thought ? 'panel counsel thoughts' : 'panel counsel empty'}
      aria-label="The AI’s thinking"
      aria-busy={!thoughts.problem.value && thoughts.wanted.value !== (thought?.number ?? null)}
    >
      <header class="spread">
        <div aria-live={thoughts.isHeld.value ? 'polite' : 'off'}>
          <p class="eyebrow">
            {thought ? `${player?.name} AI · round ${thought.view.round}` : 'The AI’s thinking'}
          </p>
          {soldier && (
            <h2>
              <SideName name={soldier.name} side={soldier.side} />
            </h2>
          )}
        </div>
        {thoughts.numbers.value.length > 0 && <Stepper thoughts={thoughts} />}
      </header>
      {thoughts.problem.value && <p class="problem">{thoughts.problem.value}</p>}
      {!thought && !thoughts.problem.value && <p class="dim">{whyNothing(thoughts)}</p>}
      {thought && <Weighing skirmish={skirmish} thoughts={thoughts} thought={thought} />}
      {thought && showsDanger && <Danger thought={thought} pointed={pointed} />}
    </section>
  );
}
