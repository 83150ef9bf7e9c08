import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../access/motion.ts';
import { openPage } from '../pages/open-page.ts';
import { until } from '../pages/until.ts';
import { changeSettings, settings } from '../preferences.ts';
import { TitleArt } from './title-art.tsx';
import type { Venue } from './title-battle.ts';

/** Milliseconds for which the menu has the page and the connection to itself. */
const HEAD_START = 1200;

/** Whether the tab is hidden, or any dialog lies over the screen. */
function useUnseen(): ReadonlySignal<boolean> {
  const isUnseen = useSignal(false);
  useEffect(() => {
    const look = (): void => {
      isUnseen.value = document.hidden || document.querySelector('dialog[open]') !== null;
    };
    const changes = new MutationObserver(look);
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    document.addEventListener('visibilitychange', look);
    look();
    return () => {
      changes.disconnect();
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return isUnseen;
}

async function open(venue: Venue): Promise<void> {
  await document.fonts.ready;
  await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  await until(() => !venue.isHeld.value, venue.ended);
  if (venue.ended.aborted) return;
  const { showBattles } = await import('./title-battle.ts');
  await showBattles(venue);
}

function LiveScene(): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const scenario = useSignal<string | null>(null);
  const hasBegun = useSignal(false);
  const isUnseen = useUnseen();
  const isHeld = useComputed(
    () => isUnseen.value || openPage.value !== null || !settings.value.playsTitleBattle,
  );

  useEffect(() => {
    if (!board.current || !clearing.current) return undefined;
    const lifetime = new AbortController();
    open({
      board: board.current,
      clearing: clearing.current,
      isHeld,
      ended: lifetime.signal,
      onShow(name) {
        scenario.value = name;
        hasBegun.value = true;
      },
    }).catch((error: unknown) => {
      // It is only scenery, so the still picture takes its place and the player is not troubled.
      scenario.value = null;
      hasBegun.value = false;
      console.warn('The title’s battle stopped.', error);
    });
    return () => lifetime.abort();
  }, []);

  const plays = settings.value.playsTitleBattle;
  const label = plays ? 'Pause the scene' : 'Run the scene';
  return (
    <>
      <div
        class="title-board"
        ref={board}
        data-shown={scenario.value !== null}
        aria-hidden="true"
      />
      <div class="title-clearing" ref={clearing} data-live={hasBegun.value}>
        <TitleArt />
      </div>
      <p class="title-caption">
        {scenario.value && <span class="eyebrow">{scenario.value} · AI against AI</span>}
        <button
          type="button"
          class="button small"
          data-running={plays}
          aria-label={label}
          onClick={() => changeSettings({ playsTitleBattle: !plays })}
        >
          <span>{label}</span>
        </button>
      </p>
    </>
  );
}

/** What the menu stands over: a battle between two AIs, or a picture where nothing may move. */
export function TitleScene(): JSX.Element {
  if (!reducedMotion.value && settings.value.speed !== 'instant') return <LiveScene />;
  return (
    <div class="title-clearing">
      <TitleArt />
    </div>
  );
}
