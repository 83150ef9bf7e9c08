import type { JSX } from 'preact';
import type { Stage } from '../../render/stage.ts';
import { openHelp } from '../input/help/open.ts';
import { ZOOM_STEP } from '../input/steering.ts';
import { Icon } from '../parts/icon.tsx';
import { changeSettings, settings } from '../preferences.ts';
import { SPEEDS } from '../settings.ts';

type Tool = readonly [name: string, face: JSX.Element | string, act: () => void];

function cameraTools(stage: Stage): Tool[] {
  return [
    ['Zoom out', '−', () => stage.zoom(1 / ZOOM_STEP)],
    ['Zoom in', '+', () => stage.zoom(ZOOM_STEP)],
    ['Fit the map', <Icon name="expand" />, stage.fit],
  ];
}

/** The camera, speed, sound, help and menu buttons. */
export function Tools({
  stage,
  onMenu,
}: {
  /** Left out where there is no camera to move. */
  readonly stage?: Stage;
  readonly onMenu: () => void;
}): JSX.Element {
  const { speed, muted } = settings.value;
  const nextSpeed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? speed;
  const tools: readonly Tool[] = [
    ...(stage ? cameraTools(stage) : []),
    [`Speed: ${speed}`, speed, () => changeSettings({ speed: nextSpeed })],
    [
      muted ? 'Sound is off' : 'Sound is on',
      <Icon name={muted ? 'speaker-off' : 'speaker'} />,
      () => changeSettings({ muted: !muted }),
    ],
    ['Controls', <Icon name="keyboard" />, openHelp],
    ['Menu', <Icon name="hamburger-menu" />, onMenu],
  ];
  return (
    <div class="tools" role="toolbar" aria-label="View">
      {tools.map(([name, face, act], place) => (
        <button
          key={place}
          type="button"
          class="button small"
          aria-label={name}
          title={name}
          onClick={act}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
