import type { CDPSession } from '@playwright/test';

/** The bytes that each kind of thing takes up in a page's heap. */
export type Census = ReadonlyMap<string, number>;

/** V8's heap snapshot: a flat list of numbers, so many to each object. */
interface Snapshot {
  readonly snapshot: {
    readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] };
  };
  readonly nodes: number[];
}

/** By V8's type of object. Every other type is the game's data, and `native` is not in the heap. */
const KINDS: Readonly<Record<string, string>> = {
  code: 'compiled code',
  'object shape': 'object layouts',
};

export async function takeCensus(session: CDPSession): Promise<Census> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes }: Snapshot = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const census = new Map([...Object.values(KINDS), 'data'].map((kind) => [kind, 0]));
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[0][nodes[node + typeAt]];
    if (type === 'native') continue;
    const kind = KINDS[type] ?? 'data';
    census.set(kind, (census.get(kind) ?? 0) + nodes[node + sizeAt]);
  }
  return census;
}
