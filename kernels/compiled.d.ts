/** Each kernel's WebAssembly in Base64, as the build writes it. */
declare const compiled: Readonly<Record<'blur' | 'bytes' | 'flips' | 'flow' | 'growing' | 'linear' | 'tiles', string>>;
export default compiled;
