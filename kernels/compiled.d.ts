/** Each kernel's WebAssembly in Base64, as the build writes it. */
declare const compiled: Readonly<Record<'flips' | 'flow' | 'growing' | 'tiles', string>>;
export default compiled;
