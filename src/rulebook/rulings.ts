import { type Citation, cite } from './citation.ts';

/** Rulings on what no other page covers. */
export const RULINGS: readonly Citation[] = [
  cite(
    'A1',
    'A',
    'What everyone knows',
    'Even in fog, both sides know which doors are open and what has been wrecked.',
    'They also know the turn order, and who is still fighting.',
  ),
  cite(
    'A2',
    'A',
    'Halting under fire',
    'A soldier who draws reaction fire stops where he is, and keeps his unspent move points.',
    'Nobody reacts to him while he is passing through a friend’s square.',
    'A drift, push-off or slide never halts, whoever fires.',
  ),
  cite(
    'A3',
    'A',
    'Holding ground',
    'A side scores a round on an objective when, as the round ends, it alone has an unsuppressed soldier there.',
    'At the round limit, whoever leads on the objectives open to both sides wins; if neither does, the scenario names the winner.',
  ),
  cite(
    'A4',
    'A',
    'Keeping still',
    'Changing square, by choice or not, ends Aim, In Position and a held angle.',
    'Swapping weapons ends Aim.',
  ),
  cite(
    'A5',
    'A',
    'Last-seen markers',
    'A marker shows an enemy as he was when last seen, until he is seen again or leaves the fight.',
    'It can be fired at unless its square is seen to be empty.',
    'The odds shown suppose that he is still there, and the shot meets whichever enemy really is.',
  ),
  cite(
    'A6',
    'A',
    'Who a cone catches',
    'A cone catches anyone whose square lies within its angle and whom it has a line to, if only because he leans out.',
    'It tests a hidden enemy’s nerve once, and attacks him once if he is exposed, then or later.',
  ),
];
