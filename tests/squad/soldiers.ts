import { soldierIn } from '../../src/squad/roles.ts';

/** A rifleman with something changed. */
export function rifleman({ levels = {}, ...change } = {}) {
  const soldier = soldierIn('rifleman', 'Ward');
  return { ...soldier, levels: { ...soldier.levels, ...levels }, ...change };
}

export const gun = (id, rounds = 60, mods = []) => ({ weapons: [{ id, rounds, mods }] });

export const squadOf = (...soldiers) => ({ name: 'Picket', budget: 100_000, soldiers });

export const textsOf = (remarks) => remarks.map(({ text }) => text);
