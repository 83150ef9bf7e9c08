import fc from 'fast-check';
import { deflateSync, gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { FileError } from '../../src/files/error.ts';
import { LARGEST_FILE } from '../../src/files/text.ts';
import { type Packing, unpack } from '../../src/files/unpack.ts';

const TEXT = 'Every shot throws the shooter backwards. '.repeat(20);
const PLAIN = new TextEncoder().encode(TEXT);

/** Made from `TEXT` by `zstd -19`, reading from a pipe. It declares a window of 8 MB. */
const ZSTD = 'KLUv/QRodQEAkgIJD9DnQJTMb8AX2sVKRAhvAQRWLpAhYvB1do3VoyG/x3ON6XVCAQBByCpVBulA8GM=';

const PACKED: readonly (readonly [Packing, Uint8Array])[] = [
  ['deflate', deflateSync(PLAIN)],
  ['zlib', zlibSync(PLAIN)],
  ['gzip', gzipSync(PLAIN)],
  ['zstd', Buffer.from(ZSTD, 'base64')],
];

/** A zstd frame whose blocks each repeat the byte 7. */
function frame(header: readonly number[], blocks: number, each: number): Uint8Array {
  const block = (isLast: boolean): number[] => [
    (each << 3) | 2 | Number(isLast),
    each >> 5,
    each >> 13,
    7,
  ];
  const body = Array.from({ length: blocks }, (_, index) => block(index === blocks - 1));
  return Uint8Array.from([0x28, 0xb5, 0x2f, 0xfd, ...header, ...body.flat()]);
}

describe.each(PACKED)('%s', (packing, packed) => {
  test('unpacks up to its limit, and not a byte more', () => {
    expect(unpack(packed, packing, PLAIN.length)).toEqual(PLAIN);
    expect(() => unpack(packed, packing, PLAIN.length - 1)).toThrow(
      'unpacked, it is over the limit of 819 bytes',
    );
  });

  test('cut short anywhere, it is refused', () => {
    for (let length = 0; length < packed.length; length += 1)
      expect(() => unpack(packed.subarray(0, length), packing), `${length} bytes`).toThrow(
        `its ${packing} data is damaged`,
      );
  });

  test('with any byte changed, it keeps to the limit or is refused', () => {
    const copes = (at: number, byte: number): boolean => {
      try {
        return unpack(packed.with(at, byte), packing, 1000).length <= 1000;
      } catch (error) {
        return error instanceof FileError;
      }
    };
    fc.assert(fc.property(fc.nat(packed.length - 1), fc.nat(255), copes), {
      seed: 5,
      numRuns: 300,
    });
  });
});

test('a changed byte that still unpacks is caught by the checksum', () => {
  const changed = (packed: Uint8Array): Uint8Array => packed.with(100, 0);
  expect(() => unpack(changed(zlibSync(PLAIN, { level: 0 })), 'zlib')).toThrow('damaged');
  expect(() => unpack(changed(gzipSync(PLAIN, { level: 0 })), 'gzip')).toThrow('damaged');
});

describe('a small file that stands for a huge one', () => {
  const OVER = 'unpacked, it is over the limit of 16 MB';

  test('is stopped at 16 MB', () => {
    expect(() => unpack(gzipSync(new Uint8Array(LARGEST_FILE + 1), { level: 1 }), 'gzip')).toThrow(
      OVER,
    );
    expect(() => unpack(frame([0, 0x38], 1000, 131_072), 'zstd')).toThrow(OVER);
  });

  test.each([
    ['1 GB', [0xa0, 0, 0, 0, 0x40]],
    ['a terabyte', [0xe0, 0, 0, 0, 0, 0, 1, 0, 0]],
  ])('a zstd frame that declares %s is refused on its word', (_, header) => {
    expect(() => unpack(frame(header, 1, 1), 'zstd')).toThrow(OVER);
  });

  test.each([
    ['1 GB', 0xa0],
    ['3 TB', 0xfc],
  ])('a zstd window of %s is cut down to what the limit needs', (_, window) => {
    expect(unpack(frame([0, window], 1000, 1), 'zstd', 1000)).toEqual(new Uint8Array(1000).fill(7));
  });

  test('a second zstd frame cannot bring a window of its own', () => {
    const frames = Uint8Array.from([...frame([0, 0], 1, 1), ...frame([0, 0xa0], 1, 1)]);
    expect(() => unpack(frames, 'zstd')).toThrow('its zstd data is damaged');
  });
});
