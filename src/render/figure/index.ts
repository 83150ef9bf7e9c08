export { paintFigure } from './paint-figure.ts';
export type { FigureLook } from './skeleton.ts';
