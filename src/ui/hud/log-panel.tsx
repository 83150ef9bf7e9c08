import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Step } from '../../dice/explain.ts';
import type { LogEntry, LoggedRoll } from '../../match/log.ts';
import { LabLink } from '../lab/lab-link.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Die } from '../parts/die.tsx';
import { SideName } from '../parts/marks.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';

/** A line of a skirmish's log, or of a fight's in space. */
export interface LogLine extends Pick<LogEntry, 'index' | 'subject' | 'text' | 'rule' | 'steps'> {
  readonly event: { readonly type: string };
  readonly roll?: Pick<LoggedRoll, 'question' | 'faces'>;
}

/** The panel keeps only the latest lines. The whole log has a dialog. */
const RECENT_LINES = 24;

export function Steps({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  return (
    <ul class="steps">
      {steps.map(({ number, dice, text }, place) => (
        <li key={place}>
          <span class="dice">
            {dice.map(({ sides, face }, which) => (
              <Die key={which} sides={sides} face={face} />
            ))}
          </span>
          <p>
            {text} <RuleTag number={number} />
          </p>
        </li>
      ))}
    </ul>
  );
}

function lineOf({ event, subject, text, rule, steps, roll }: LogLine): JSX.Element {
  if (event.type === 'roundBegan') {
    if (steps.length === 0) return <li class="round eyebrow">{text}</li>;
    return (
      <li class="round">
        <details>
          <summary class="eyebrow">{text} · turn order</summary>
          <Steps steps={steps} />
          {roll && <LabLink {...roll} />}
        </details>
      </li>
    );
  }
  return (
    <li class={steps.length > 0 ? 'roll' : 'news'}>
      <p>
        {subject && <SideName name={subject.name} side={subject.side} />} {text}{' '}
        <RuleTag number={rule} /> {roll && <LabLink {...roll} isBrief={steps.length === 0} />}
      </p>
      {steps.length > 0 && <Steps steps={steps} />}
    </li>
  );
}

/** The log is drawn again at every event, and a line once written never changes. */
function Line({ entry }: { readonly entry: LogLine }): JSX.Element {
  return useMemo(() => lineOf(entry), [entry]);
}

/** Lines of the log, oldest first, scrolled to the newest. */
export function LogLines({ entries }: { readonly entries: readonly LogLine[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const isScrolledBack = useRef(false);
  useLayoutEffect(() => {
    if (!isScrolledBack.current) return undefined;
    // Scrolling lays the page out, and many lines may come within one frame.
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, 0));
    return () => cancelAnimationFrame(frame);
  }, [entries.at(-1)]);
  const noteScroll = (): void => {
    isScrolledBack.current = list.current?.scrollTop !== 0;
  };
  // The scroller runs backwards, so it stays on the newest line when the panel changes size.
  return (
    // It is not live, since every die would be read out. `Narration` tells the results.
    <section
      class="log-scroller"
      ref={list}
      onScroll={noteScroll}
      role="log"
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
    >
      <ol class="log">
        {entries.map((entry) => (
          <Line key={entry.index} entry={entry} />
        ))}
      </ol>
    </section>
  );
}

export function LogPanel({
  log,
  onOpen,
}: {
  readonly log: readonly LogLine[];
  readonly onOpen: () => void;
}): JSX.Element {
  return (
    <section class="panel log-panel" aria-label="Dice log">
      <header class="spread">
        <h2 class="eyebrow">Dice log</h2>
        <button type="button" class="link" onClick={onOpen}>
          Whole log
        </button>
      </header>
      <LogLines entries={log.slice(-RECENT_LINES)} />
    </section>
  );
}

export function LogDialog({
  log,
  onClose,
}: {
  readonly log: readonly LogLine[];
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Dice log" wide onClose={onClose}>
      <LogLines entries={log} />
    </Dialog>
  );
}
