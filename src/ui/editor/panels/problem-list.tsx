import type { JSX } from 'preact';
import { FileError } from '../../../files/error.ts';
import type { Problem } from '../../../scenario/faults.ts';
import { counted } from '../../../words/amounts.ts';
import { capitalised } from '../../../words/phrases.ts';
import { Icon } from '../../parts/icon.tsx';
import { goTo } from '../board/camera.ts';
import { marksOn } from '../draft/marks.ts';
import { withSquads } from '../draft/pieces.ts';
import { thingOf } from '../draft/things.ts';
import { fileNotes } from '../files/opening.ts';
import { titleOf } from '../names.ts';
import { decline, draft, edit, present, select } from '../state.ts';
import { verdict } from '../verdict.ts';

function show({ at, text }: Problem): void {
  if (!at) return;
  const marks = marksOn(draft.value, at);
  const { entry } = marks.find((mark) => text.includes(titleOf(mark.entry))) ?? marks[0] ?? {};
  if (entry) select(thingOf(entry));
  goTo(at);
}

function Row({
  problem,
  blocks,
}: {
  readonly problem: Problem;
  readonly blocks: boolean;
}): JSX.Element {
  const { text, at } = problem;
  const words = (
    <>
      <span
        data-tone={blocks ? 'severe' : 'suppression'}
        role="img"
        aria-label={blocks ? 'Problem' : 'Warning'}
      >
        <Icon name={blocks ? 'cancel' : 'hazard-sign'} />
      </span>
      <span>{capitalised(text)}</span>
    </>
  );
  return (
    <li>
      {at ? (
        <button type="button" title="Show its square" onClick={() => show(problem)}>
          {words}
          <span class="dim">{`${at.x},${at.y}`}</span>
        </button>
      ) : (
        <p>{words}</p>
      )}
    </li>
  );
}

function addSquads(): void {
  try {
    edit(withSquads);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    decline(`${capitalised(error.message)}.`);
  }
}

export function ProblemList(): JSX.Element | null {
  if (!verdict.value) return null;
  const { problems, warnings } = verdict.value;
  const notes = fileNotes.value?.key === present.value.key ? fileNotes.value.notes : [];
  const dismiss = (): void => {
    fileNotes.value = null;
  };
  return (
    <section class="editor-problems" aria-label="Problems">
      <p class="eyebrow" role="status">
        {problems.length > 0 ? (
          <span data-tone="severe">{counted(problems.length, 'problem')}</span>
        ) : (
          <span data-tone="good">Ready to play</span>
        )}
        {warnings.length > 0 && (
          <span data-tone="suppression"> · {counted(warnings.length, 'warning')}</span>
        )}
      </p>
      <ul class="editor-list">
        {notes.length > 0 && (
          <li class="editor-card stack tight">
            <div class="spread">
              <b>From the file</b>
              <button type="button" class="link" onClick={dismiss}>
                Dismiss
              </button>
            </div>
            {notes.map((note, index) => (
              <span key={index}>{capitalised(note)}</span>
            ))}
          </li>
        )}
        {[...problems, ...warnings].map((problem, index) => (
          <Row key={index} problem={problem} blocks={index < problems.length} />
        ))}
      </ul>
      {draft.value.sides.some(({ soldiers }) => soldiers.length === 0) && (
        <button type="button" class="button small" onClick={addSquads}>
          Place squads for me
        </button>
      )}
    </section>
  );
}
