import { execSync } from 'node:child_process';
import { testInstalled } from './installed.ts';

// It packs what has been built already: `dist` for the browser tests, and `lib` just before this.
testInstalled((folder) => {
  const line = `npm pack --ignore-scripts --json --loglevel warn --pack-destination "${folder}"`;
  const [{ filename, size }] = JSON.parse(execSync(line, { encoding: 'utf8' }));
  console.log(`${filename} is ${(size / 1e6).toFixed(2)} MB`);
  return `./${filename}`;
});
