import type { JSX } from 'preact';
import { perObject } from '../../../memo/per-object.ts';
import type { Pen } from '../../../render/pen.ts';
import type { FindFile, UsedTile } from '../../../scenario/tiled/index.ts';
import { Painting } from '../../parts/painting.tsx';

/** Many tiles share one image. Null if the browser cannot read it. */
const bitmapOf = perObject((bytes: Uint8Array) =>
  createImageBitmap(new Blob([bytes as BlobPart])).catch(() => null),
);

/** A tile as Tiled shows it, or its number when its image did not come with the map. */
export function TilePicture({
  tile,
  find,
}: {
  readonly tile: UsedTile;
  readonly find: FindFile;
}): JSX.Element {
  const { image } = tile;
  const bytes = image && find(image.path);
  if (!bytes) return <span class="editor-swatch">{tile.id}</span>;
  const paint = async (pen: Pen, size: number): Promise<void> => {
    const bitmap = await bitmapOf(bytes);
    pen.imageSmoothingEnabled = image.width > size;
    if (bitmap)
      pen.drawImage(bitmap, image.x, image.y, image.width, image.height, 0, 0, size, size);
  };
  return (
    <Painting
      class="editor-swatch"
      label={`Picture of tile ${tile.id}`}
      subject={tile}
      paint={paint}
    />
  );
}
