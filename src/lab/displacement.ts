import { distance, STILL, type Vector } from '../grid/square.ts';

/** What the rules share whose outcome is a displacement in squares. */
export function displacing<Outcome>(
  axis: string,
  vectorOf: (outcome: Outcome) => Vector,
): {
  readonly axis: string;
  readonly isSpatial: true;
  readonly amount: { readonly name: string; of(outcome: Outcome): number };
  answer(outcome: Outcome): string;
} {
  return {
    axis,
    isSpatial: true,
    amount: { name: 'distance in squares', of: (outcome) => distance(STILL, vectorOf(outcome)) },
    answer: (outcome) => `${vectorOf(outcome).x},${vectorOf(outcome).y}`,
  };
}

/** Reads a spatial rule's answer. */
export function vectorIn(answer: string | number): Vector {
  const [x = 0, y = 0] = String(answer).split(',').map(Number);
  return { x, y };
}

export function isDisplacement(answer: string | number): boolean {
  return String(answer).includes(',');
}

/** Such as "4 east, 1 north". */
export function displacementName(answer: string | number): string {
  const { x, y } = vectorIn(answer);
  const along = (squares: number, forth: string, back: string): string[] =>
    squares === 0 ? [] : [`${Math.abs(squares)} ${squares > 0 ? forth : back}`];
  return (
    [...along(x, 'east', 'west'), ...along(y, 'south', 'north')].join(', ') || 'The same square'
  );
}
