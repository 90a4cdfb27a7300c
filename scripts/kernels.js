// Compiles the inner loops in kernels/ to WebAssembly, and writes each as a module that any bundler can take.
import { mkdirSync, writeFileSync } from 'node:fs';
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

mkdirSync('dist/kernels', { recursive: true });
for (const name of NAMES) {
  const writeFile = (_, bytes) =>
    writeFileSync(`dist/kernels/${name}.js`, `export default '${Buffer.from(bytes).toString('base64')}';\n`);
  const { error } = await asc.main([`kernels/${name}.ts`, ...FLAGS], { writeFile, stderr: process.stderr });
  if (error) throw error;
}
