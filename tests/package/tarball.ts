import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { testInstalled } from './installed.ts';

const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

// It packs what has been built already: `dist` for the browser tests, and `lib` just before this.
testInstalled((folder) => {
  execSync(`npm pack --ignore-scripts --loglevel warn --pack-destination "${folder}"`);
  console.log(`${TARBALL} is ${(statSync(join(folder, TARBALL)).size / 1e6).toFixed(2)} MB`);
  return `./${TARBALL}`;
});
