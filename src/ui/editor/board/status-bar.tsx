import type { JSX } from 'preact';
import { openHelp } from '../../input/help/open.ts';
import { keyLabel } from '../../input/shortcut.ts';
import { ZOOM_STEP } from '../../input/steering.ts';
import { forDevice } from '../../input/wording.ts';
import { Press } from '../../parts/press.tsx';
import { marksAt } from '../draft/marks.ts';
import { sizeOf, terrainOn } from '../draft/terrain.ts';
import { draggedArea, toolbox } from '../hand.ts';
import { TOOLS, titleOf } from '../names.ts';
import { shown } from '../state.ts';
import { cursor, fit, zoom } from './camera.ts';

function readout(): string {
  const { draft } = shown.value;
  const at = cursor.value;
  const terrain = at && terrainOn(draft, at);
  const dragged = draggedArea();
  const { width, height } = dragged ?? sizeOf(draft);
  if (!at || !terrain) return `${width} × ${height}`;
  const extra = dragged
    ? [`${width} × ${height}`]
    : marksAt(draft, at).map(({ entry }) => titleOf(entry));
  return [`${at.x},${at.y}`, terrain, ...extra].join(' · ');
}

export function StatusBar(): JSX.Element {
  return (
    <footer class="editor-status">
      <output aria-label="Square">{readout()}</output>
      <span class="dim">{forDevice(TOOLS[toolbox.value.tool].hint, 'click')}</span>
      <button
        type="button"
        class="button small"
        aria-label="Zoom out"
        onClick={() => zoom(1 / ZOOM_STEP)}
      >
        −
      </button>
      <button
        type="button"
        class="button small"
        aria-label="Zoom in"
        onClick={() => zoom(ZOOM_STEP)}
      >
        +
      </button>
      <button
        type="button"
        class="button small"
        title={`Show the whole map (${keyLabel('fit')})`}
        onClick={fit}
      >
        Fit
      </button>
      <Press name="Controls" look="small" act={openHelp} />
    </footer>
  );
}
