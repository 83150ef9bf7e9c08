import { strToU8, zipSync } from 'fflate';
import TILESET_URL from '../../../../assets/tiled/third-law.png?url';
import { TILESET_IMAGE, writeTiled } from '../../../scenario/tiled/index.ts';
import { download } from '../../files/download.ts';
import type { Draft } from '../draft/draft.ts';

export function exportJson(draft: Draft): void {
  download(`${draft.id}.json`, `${JSON.stringify(draft, null, 2)}\n`);
}

/** One zip of the map, its tileset and the tileset's picture. Rejects if the picture cannot be fetched. */
export async function exportTiled(draft: Draft): Promise<void> {
  const response = await fetch(TILESET_URL);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const picture = new Uint8Array(await response.arrayBuffer());
  const texts = writeTiled(draft).map(({ name, text }) => [name, strToU8(text)] as const);
  download(
    `${draft.id}-tiled.zip`,
    zipSync({ ...Object.fromEntries(texts), [TILESET_IMAGE]: picture }),
  );
}
