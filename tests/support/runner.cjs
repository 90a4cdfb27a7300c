// Runs the built command again and again in one process, each time from a fresh copy of its bundle. That saves
// starting Node and loading the native packages, which is most of a small run.
const fs = require('node:fs');
const { createRequire } = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const folder = dirname(process.argv[2]);
const filename = join(folder, 'command.js');
const script = new Script(
  `(function (exports, require, __filename, __dirname, process) {${fs.readFileSync(filename, 'utf8')}\n})`,
  { filename },
);
const { writeSync } = fs;
let output;

fs.writeSync = (descriptor, bytes, ...rest) => {
  if (descriptor !== 1) return writeSync(descriptor, bytes, ...rest);
  output.stdout += bytes;
  return bytes.length;
};

process.on('message', ({ words, cwd }) => {
  output = { stdout: '', stderr: '' };
  process.chdir(cwd);
  for (const name of Object.keys(require.cache)) if (name.startsWith(folder)) delete require.cache[name];
  require.cache[filename] = { id: filename, filename, loaded: true, exports: {} };
  const own = {
    argv: ['node', 'tour-art', ...words],
    on: () => own,
    stderr: { write: (text) => Object.assign(output, { stderr: output.stderr + text }) },
  };
  const standIn = new Proxy(own, {
    get: (_, key) => own[key] ?? (typeof process[key] === 'function' ? process[key].bind(process) : process[key]),
    set: (_, key, status) => key !== 'exitCode' || process.send({ status, ...output }) || true,
  });
  script.runInThisContext()(require.cache[filename].exports, createRequire(filename), filename, folder, standIn);
});
