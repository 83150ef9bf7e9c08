import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { findSoldier } from '../../battle/state.ts';
import type { Square } from '../../grid/square.ts';
import { keyOf } from '../../match/command-key.ts';
import { usualAttack } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import type { Conductor } from './conductor.ts';

interface Pointing {
  readonly square?: Square | undefined;
  /** The selector of a button. */
  readonly control?: string | undefined;
  /** The preview shows the very order that is wanted. */
  readonly isReady?: boolean;
}

/** What to click next, to give the order that the coach asks for. */
function pointingOf({ director, orders, skirmish: { ruleset } }: Session<Conductor>): Pointing {
  const { cue } = director.progress.value;
  const situation = orders.situation.value;
  if (!cue || !situation) return {};
  const square = cue.at ?? findSoldier(situation.view, cue.target)?.at;
  const picked = orders.selection.value?.action.id;
  const preview = orders.preview.value;
  const isReady = preview !== null && keyOf(preview.command) === keyOf(cue);
  if (picked === cue.action)
    return { square, isReady, control: isReady ? '.confirm .primary' : undefined };
  // While another action is picked, a click on the square would aim that one.
  if (picked && cue.action === 'move') return { control: '.confirm :first-child' };
  const needsNoButton =
    !picked && ['move', usualAttack(ruleset, situation)?.id].includes(cue.action);
  return needsNoButton ? { square, isReady } : { control: `[data-action="${cue.action}"]` };
}

/** Rings the square to use, and lights the button. */
export function Pointer({ session }: { readonly session: Session<Conductor> }): JSX.Element | null {
  const { square, control, isReady } = pointingOf(session);
  useEffect(() => {
    const button = control ? document.querySelector(control) : null;
    button?.setAttribute('data-pointed', '');
    button?.scrollIntoView({ block: 'nearest', inline: 'center' });
    return () => button?.removeAttribute('data-pointed');
  }, [control, session.orders.situation.value]);
  // On a phone the camera opens close up, and the square may be off the screen.
  useLayoutEffect(() => {
    const from = session.orders.situation.peek()?.soldier.at;
    if (from && square) session.stage.reveal([from, square]);
  }, [square?.x, square?.y]);
  if (!square) return null;
  return (
    <span class="lesson-ring" style={{ '--x': square.x, '--y': square.y }}>
      <span>{isReady ? 'Tap again' : 'Tap'}</span>
    </span>
  );
}
