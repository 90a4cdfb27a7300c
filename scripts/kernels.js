// Compiles the inner loops in kernels/ to WebAssembly. Each becomes a module that any bundler can take, with the types
// of its inputs and functions. With --checked, every index into an array is checked against its length.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const NAMES = [
  'blur',
  'bytes',
  'convolve',
  'cuts',
  'detours',
  'flips',
  'growing',
  'linear',
  'links',
  'prices',
  'tiles',
];
const FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '--outFile', 'kernel.wasm'];
const CHECKED = ['--use', `CHECKED=${Number(process.argv.includes('--checked'))}`];
const ARRAYS = {
  Ints: 'Int32Array',
  Shorts: 'Uint16Array | Int16Array',
  Bytes: 'Uint8Array',
  Doubles: 'Float64Array',
  Floats: 'Float32Array',
};

/** A kernel's source, and that of each file that it exports from. */
function sourceOf(name) {
  const text = readFileSync(`kernels/${name}.ts`, 'utf8');
  const others = Array.from(text.matchAll(/^export [^;(=]* from '\.\/(.*)';/gm), ([, other]) => sourceOf(other));
  return [text, ...others].join('\n');
}

const scalarOf = (written) => (/^(bool|true|false)$/.test(written) ? 'boolean | number' : 'number');

function declarationsOf(name, bytes) {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map((each) => each.name);
  const matches = (pattern) => [...sourceOf(name).matchAll(pattern)].filter(([, found]) => exported.includes(found));
  const inputs = matches(/^export let (\w+) = (?:given<(\w+)>|([\w.]+))/gm).map(([, input, array, value]) => [
    input,
    ARRAYS[array] ?? scalarOf(value),
  ]);
  const functions = matches(/^export function (\w+)\(([^)]*)\): (\w+)/gm).map(
    ([, called, parameters, result]) =>
      `${called}(${parameters.replace(/: (\w+)/g, (_, type) => `: ${scalarOf(type)}`)}): ${result === 'void' ? result : 'number'}`,
  );
  const types = `{ ${inputs.map((input) => input.join(': ')).join('; ')} }; readonly call: { ${functions.join('; ')} }`;
  return { inputs: inputs.map(([input]) => input), types };
}

mkdirSync('dist/kernels', { recursive: true });
for (const name of NAMES) {
  const writeFile = (_, bytes) => {
    const { inputs, types } = declarationsOf(name, bytes);
    const code = Buffer.from(bytes).toString('base64');
    writeFileSync(`dist/kernels/${name}.js`, `export default ${JSON.stringify({ name, inputs, code })};\n`);
    writeFileSync(
      `dist/kernels/${name}.d.ts`,
      `declare const kernel: { name: string; inputs: string[]; code: string; types: { readonly own: ${types} } };\nexport default kernel;\n`,
    );
  };
  const { error } = await asc.main([`kernels/${name}.ts`, ...FLAGS, ...CHECKED], { writeFile, stderr: process.stderr });
  if (error) throw error;
}
