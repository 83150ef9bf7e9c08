import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { humanSides } from '../../match/skirmish.ts';
import type { Session } from '../battle/session.ts';
import { RuleTag } from '../parts/rule-tag.tsx';
import { changeSettings, settings } from '../preferences.ts';
import { rulesThatMatter } from './occasions.ts';
import { AT_REST, advanced, dismissed, isRead, tipsFor } from './pace.ts';
import './tips.css';

const TICK = 250;

function markSeen(number: string): void {
  const { seenTips } = settings.peek();
  if (!seenTips.includes(number)) changeSettings({ seenTips: [...seenTips, number] });
}

/** A tip's time stands still while it cannot be read, or is being used. */
function isHeldUp(): boolean {
  return (
    document.hidden ||
    document.querySelector('dialog[open], .tip-line :is(:hover, :focus-visible)') !== null
  );
}

function Tips({ session }: { readonly session: Session }): JSX.Element {
  const { skirmish, orders, projector } = session;
  const { ruleset } = skirmish;
  const pace = useSignal(AT_REST);
  const shown = useComputed(() => (pace.value.isShown ? pace.value.tip : null)).value;
  // Read only as the clock ticks, so that a moving pointer costs nothing.
  const due = useComputed(() => {
    const scene = {
      ruleset,
      situation: orders.situation.value,
      preview: orders.preview.value,
      log: projector.log.value,
    };
    return tipsFor(rulesThatMatter(scene), ruleset.id, settings.value.seenTips);
  });

  useEffect(() => {
    let turn = '';
    const clock = setInterval(() => {
      if (isHeldUp()) return;
      const now = orders.situation.value;
      const latest = now ? `${now.view.round} ${now.soldier.id}` : turn;
      const before = latest === turn ? pace.value : { ...pace.value, shownThisTurn: 0 };
      turn = latest;
      pace.value = advanced(before, due.value, TICK);
      if (pace.value.tip && isRead(pace.value)) markSeen(pace.value.tip.number);
    }, TICK);
    return () => clearInterval(clock);
  }, []);

  function dismiss(number: string): void {
    markSeen(number);
    pace.value = dismissed(pace.value);
  }

  return (
    <div class="tip-line" role="status" aria-label="Rule tip">
      {shown && (
        <div key={shown.number} data-urgency={shown.urgency}>
          <p>{shown.line}</p>
          <span class="tip-controls">
            <RuleTag number={shown.number} />
            <button type="button" class="link" onClick={() => dismiss(shown.number)}>
              Got it
            </button>
            <button type="button" class="link" onClick={() => changeSettings({ showsTips: false })}>
              Tips off
            </button>
          </span>
        </div>
      )}
    </div>
  );
}

/** One line on a rule, the first time that it matters to the player. */
export function TipLine({ session }: { readonly session: Session }): JSX.Element | null {
  const isWanted = settings.value.showsTips && humanSides(session.skirmish.seats).length > 0;
  return isWanted ? <Tips session={session} /> : null;
}
