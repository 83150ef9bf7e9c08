export const SURNAMES: readonly string[] = `
  Abiola Varga Chen Duclos Eriksen Farouk Guerra Haddad Iyer Jovanovic Kimani Laine Morita Nguyen
  Oyelaran Paredes Quispe Rahman Sokolov Tamatea Umarov Vance Wójcik Xu Yazzie Zamani Aydin Baptiste
  Costa Dlamini Esposito Fraser Gill Horvat Ibarra Jung Kealoha Lungu Mensah Naidoo Ochoa Pereira
  Qureshi Rask Santoso Tesfaye Ueda Visser Warsame Yoon Zeller Arslan Bekele Cruz Doyle Endo Falk
  Ganbold Huaman Ilunga Joshi Kovac Lim Mizrahi Ndiaye Orlov Pham Rossi`
  .trim()
  .split(/\s+/);

/** A surname that is not yet taken. When all are, they come round again with a number. */
export function freeName(taken: readonly string[]): string {
  const used = new Set(taken.map((name) => name.trim().toLowerCase()));
  for (let lap = 1; ; lap++) {
    const names = SURNAMES.map((name) => (lap === 1 ? name : `${name} ${lap}`));
    const free = names.find((name) => !used.has(name.toLowerCase()));
    if (free) return free;
  }
}
