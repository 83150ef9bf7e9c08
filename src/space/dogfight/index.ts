import type { SpaceGame } from '../game.ts';
import { open, perform } from './agenda.ts';
import { PLAYERS } from './ai/players.ts';
import { apply } from './apply.ts';
import { cards, headline } from './cards.ts';
import { ENCOUNTERS } from './encounters.ts';
import { type DogfightEvent, eventSchema } from './events.ts';
import { CREW_SKILLS, HULLS, sheetOf } from './hulls.ts';
import { plan, prompt } from './judge.ts';
import { type Sheet, sheetSchema } from './sheet.ts';
import { type Dogfight, start, viewOf } from './state.ts';

const PRIMER = [
  {
    title: 'Orders are secret',
    text: 'Each round, pick a speed and a stance unseen. A difference in speed hinders both pilots, so match his to fight and miss it to get away.',
    rule: 'U22',
  },
  {
    title: 'Get on his tail',
    text: 'Whoever has the initiative sets his Piloting against the other’s. If he wins he fires, and if he loses the other has a try.',
    rule: 'U24',
  },
  {
    title: 'Roll low, and by a lot',
    text: 'Two dice must come under your number. A narrow pass only glances, and a wide one deals the most that the guns can.',
    rule: 'U26',
  },
  {
    title: 'Break a lock',
    text: 'A heavy missile needs its pilot on your tail for rounds running. Full defence or the afterburner may shake him off, and a decoy is the last resort.',
    rule: 'U27',
  },
];

export const DOGFIGHT: SpaceGame<Dogfight, DogfightEvent, Sheet> = {
  id: 'dogfight',
  name: 'Dogfight',
  description: 'Fighters guess each other’s speed and stance, and turn for the tail.',
  ruleset: '2d6',
  primer: PRIMER,
  encounters: ENCOUNTERS,
  hulls: HULLS,
  skills: Object.values(CREW_SKILLS),
  shots: ['fired', 'launched'],
  players: PLAYERS,
  sheetSchema,
  eventSchema,
  sheetOf,
  start,
  apply,
  viewOf,
  open,
  prompt,
  plan,
  perform,
  headline,
  cards,
};
