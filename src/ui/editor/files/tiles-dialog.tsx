import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FileError } from '../../../files/error.ts';
import type { Terrain } from '../../../grid/terrain.ts';
import { fitted, NO_INSETS } from '../../../render/camera/view.ts';
import type { Answers } from '../../../scenario/tiled/index.ts';
import { capitalised } from '../../../words/phrases.ts';
import { SelectField } from '../../editing/fields.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { SceneCanvas } from '../board/scene-canvas.tsx';
import { PAINTS } from '../draft/terrain.ts';
import { converted, type Opening, openSalvaged } from './opening.ts';
import { TilePicture } from './tile-picture.tsx';

const PREVIEW = { width: 480, height: 380 };
const TILES_AT_A_TIME = 60;

interface Props {
  readonly tiled: NonNullable<Opening['tiled']>;
  readonly warnings: Opening['warnings'];
  readonly onClose: () => void;
}

/** Asks what each tile of a Tiled map is, the commonest first. */
export function TilesDialog({ tiled: { map, find }, warnings, onClose }: Props): JSX.Element {
  const answers = useSignal<Answers>({});
  const listed = useSignal(TILES_AT_A_TIME);
  const isLeaving = useSignal(false);
  const tiles = useMemo(() => map.tiles.toSorted((a, b) => b.count - a.count), [map]);
  const result = useMemo(() => converted(map, answers.value), [map, answers.value]);
  const view = useMemo(
    () => fitted({ ...PREVIEW, ratio: devicePixelRatio, insets: NO_INSETS, board: map }),
    [map],
  );
  const answer = (key: string, terrain: Terrain | null): void => {
    const { [key]: _, ...others } = answers.value;
    answers.value = terrain ? { ...others, [key]: terrain } : others;
  };
  const leave = (value: boolean): void => {
    isLeaving.value = value;
  };
  const answered = Object.keys(answers.value).length;
  if (isLeaving.value)
    return (
      <Dialog key="leaving" title="Give up this map?" onClose={() => leave(false)}>
        <p>Your answers about its tiles will be lost.</p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => leave(false)}>
            Go on answering
          </button>
          <button type="button" class="button" onClick={onClose}>
            Give it up
          </button>
        </div>
      </Dialog>
    );
  return (
    <Dialog
      key="asking"
      title="What is each tile?"
      wide
      onClose={answered > 0 ? () => leave(true) : onClose}
    >
      <p class="dim">
        Give the tiles of {map.path} their terrain. Decoration takes that of the tile beneath it, or
        else is floor.
        {tiles.some(({ image }) => image && !find(image.path)) &&
          ' To see their pictures, open the map together with its images.'}
      </p>
      <div class="editor-tiles">
        <ul class="stack tight">
          {tiles.slice(0, listed.value).map((tile) => (
            <li key={tile.key} class="row bottom">
              <TilePicture tile={tile} find={find} />
              <SelectField
                label={`${tile.tileset} ${tile.id} · used ${tile.count === 1 ? 'once' : `${tile.count} times`}`}
                value={answers.value[tile.key] ?? tile.terrain}
                options={tile.terrain ? PAINTS : [null, ...PAINTS]}
                nameOf={(terrain) => capitalised(terrain ?? 'decoration')}
                onChange={(terrain) => answer(tile.key, terrain)}
              />
            </li>
          ))}
          {tiles.length > listed.value && (
            <li>
              <button
                type="button"
                class="button small"
                onClick={() => (listed.value += TILES_AT_A_TIME)}
              >
                Show more of the {tiles.length}
              </button>
            </li>
          )}
        </ul>
        <figure aria-label="Preview">
          {result instanceof FileError ? (
            <p class="problem">{result.message}</p>
          ) : (
            <SceneCanvas draft={result.draft} size={PREVIEW} view={view} />
          )}
        </figure>
      </div>
      <div class="spread">
        <span class="dim">{`${answered} of ${tiles.length} answered`}</span>
        <button
          type="button"
          class="button primary"
          disabled={result instanceof FileError}
          onClick={() => {
            if (!(result instanceof FileError)) openSalvaged(result, warnings);
            onClose();
          }}
        >
          Open the map
        </button>
      </div>
    </Dialog>
  );
}
