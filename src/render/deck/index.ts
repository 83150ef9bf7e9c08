export { paintBackdrop } from './backdrop.ts';
export { paintDoor } from './door.ts';
export { farInfluenceOn } from './influence.ts';
export { DECK_SPILL, type Dressing, paintDeck } from './layers.ts';
export { outskirtsOf, paintOutskirts } from './outskirts.ts';
export { STENCIL_FONT } from './stencils.ts';
export { doorRunsAcross } from './survey.ts';
