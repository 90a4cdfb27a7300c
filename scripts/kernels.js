// Compiles the inner loops in kernels/ to WebAssembly, and writes them as one module that any bundler can take.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const NAMES = ['blur', 'bytes', 'flips', 'flow', 'growing', 'linear', 'tiles'];
const FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '--outFile', 'kernel.wasm'];

const compiled = {};
for (const name of NAMES) {
  const writeFile = (_, bytes) => Object.assign(compiled, { [name]: Buffer.from(bytes).toString('base64') });
  const { error } = await asc.main([`kernels/${name}.ts`, ...FLAGS], { writeFile, stderr: process.stderr });
  if (error) throw error;
}
mkdirSync('dist', { recursive: true });
writeFileSync('dist/kernels.js', `export default ${JSON.stringify(compiled)};\n`);
