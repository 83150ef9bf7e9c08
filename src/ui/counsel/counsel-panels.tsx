import type { JSX } from 'preact';
import type { Session } from '../battle/session.ts';
import { settings } from '../preferences.ts';
import { HintPanel } from './hint-panel.tsx';
import { ThoughtsPanel } from './thoughts-panel.tsx';
import { ThreatPanel } from './threat-panel.tsx';

/** Whichever of the AI's panels a live battle has switched on. A hint displaces its thinking. */
export function CounselPanels({ session }: { readonly session: Session }): JSX.Element {
  const { skirmish, orders, pointed, hint, threats, thoughts } = session;
  const situation = orders.situation.value;
  const { showsThreats, showsThinking } = settings.value;
  const hasThreats = situation !== null && showsThreats && !thoughts.past.value;
  const explanation = hint.reply.value?.answer;
  return (
    <>
      <p class="spoken" aria-live="polite">
        {explanation && `Hint: ${explanation.alternatives[explanation.chosen]?.title}`}
      </p>
      {situation && hint.isOpen.value ? (
        <HintPanel hint={hint} situation={situation} />
      ) : (
        showsThinking &&
        thoughts.hasAi && (
          <ThoughtsPanel
            skirmish={skirmish}
            thoughts={thoughts}
            pointed={pointed}
            showsDanger={!hasThreats}
          />
        )
      )}
      {hasThreats && <ThreatPanel threats={threats} situation={situation} pointed={pointed} />}
    </>
  );
}
