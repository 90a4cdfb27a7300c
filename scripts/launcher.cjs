#!/usr/bin/env node
// Starts the bundled command from V8's cache of its compiled code, which saves a quarter of a short run.
// The build makes the cache. Under another Node there is none, and the bundle is compiled as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'command.js');
const cacheFile = join(__dirname, `command-${process.version}-${process.platform}-${process.arch}.cache`);
const script = new Script(
  `(function (exports, require, __filename, __dirname) {${readFileSync(filename, 'latin1')}\n})`,
  {
    filename,
    cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
  },
);
// The bundle's later parts require it, and must find this copy.
require.cache[filename] = { id: filename, filename, loaded: true, exports: {} };
script.runInThisContext()(require.cache[filename].exports, require, filename, __dirname);

module.exports = { script, cacheFile };
