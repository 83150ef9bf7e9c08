import { expect, test } from 'vitest';
import { likenessOf } from '../../../src/render/figure/likeness.ts';
import { SURNAMES } from '../../../src/scenario/names.ts';

test('a name keeps its face from release to release', () => {
  expect(likenessOf('Okafor')).toMatchObject({
    skin: '#f0c8a6',
    cut: 'knot',
    feature: 'paint',
    marking: 'twin',
    paint: '#2fa866',
  });
});

test('no two stock names look alike, even in a helmet', () => {
  const looks = SURNAMES.map(likenessOf).map(({ skin, feature, marking, paint, eyes }) =>
    [skin, feature, marking, paint, eyes].join(),
  );
  expect(new Set(looks).size).toBe(SURNAMES.length);
});
