export { paintBackdrop } from './backdrop.ts';
export { paintDoor } from './door.ts';
export { farInfluenceOn } from './influence.ts';
export { DECK_SPILL, type Dressing, paintDeck } from './layers.ts';
export { STENCIL_FONT } from './markings.ts';
export { outskirtsOf, paintOutskirts } from './outskirts.ts';
export { doorRunsAcross, isPlanet } from './survey.ts';
