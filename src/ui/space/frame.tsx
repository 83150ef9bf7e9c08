import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { CraftId } from '../../space/events.ts';
import type { FightState } from '../../space/game.ts';
import type { Arena } from '../../space/games.ts';
import { LogDialog, LogPanel, Steps } from '../hud/log-panel.tsx';
import { Tools } from '../hud/tools.tsx';
import { SideName } from '../parts/marks.tsx';
import { Units } from '../parts/units.tsx';
import { Cards } from './cards.tsx';
import type { SpaceProjector } from './projector.ts';
import './space.css';

/** The words over the scene. */
export function Captions({ projector }: { readonly projector: SpaceProjector }): JSX.Element {
  return (
    <>
      {projector.captions.value.map(({ at, text, kind, side, tone }, place) => (
        <span
          key={place}
          class="space-caption"
          data-kind={kind}
          data-side={side}
          data-tone={tone}
          style={{ left: `${at.x}px`, top: `${at.y}px` }}
        >
          <Units text={text} />
        </span>
      ))}
    </>
  );
}

/** The dice of the roll that is being played. A screen reader is told its result. */
export function Tray({ projector }: { readonly projector: SpaceProjector }): JSX.Element | null {
  const line = projector.tray.value;
  return (
    line && (
      <div key={line.index} class="dice-tray" inert>
        <p>
          {line.subject && <SideName {...line.subject} />} {line.text}
        </p>
        <Steps steps={line.steps} />
      </div>
    )
  );
}

interface Props {
  readonly arena: Arena;
  readonly projector: SpaceProjector;
  /** A side's own view, while it is asked for orders. */
  readonly view?: FightState;
  readonly active?: CraftId;
  readonly coach?: ComponentChildren;
  readonly onMenu: () => void;
  readonly children: ComponentChildren;
}

/** The panels round the scene, in a live fight, a lesson or a replay. */
export function FightFrame({
  arena,
  projector,
  view = projector.view.value,
  active,
  coach,
  onMenu,
  children,
}: Props): JSX.Element {
  const { game, encounter } = arena;
  const showsLog = useSignal(false);
  const showLog = (shows: boolean) => (): void => {
    showsLog.value = shows;
  };
  return (
    <>
      {!coach && <h1 class="spoken">{encounter.name}</h1>}
      <section class="panel mission" aria-label="Mission">
        <p class="eyebrow">
          Round {Math.max(1, view.round)} of {encounter.roundLimit} · {game.name}
        </p>
        <h2>{game.headline(view)}</h2>
      </section>
      <Tools onMenu={onMenu} />
      <div class="space-panels">
        {coach}
        <div class="space-column">
          {children}
          <LogPanel log={projector.log.value} onOpen={showLog(true)} />
        </div>
        <Cards arena={arena} view={view} active={active} />
      </div>
      {showsLog.value && <LogDialog log={projector.log.value} onClose={showLog(false)} />}
    </>
  );
}
