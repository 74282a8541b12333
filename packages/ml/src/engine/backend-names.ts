/** `cpu` is TensorFlow's native library on the processor, never the plain JavaScript backend. */
export const BACKENDS = ['cuda', 'webgpu', 'cpu', 'wasm'] as const;
export type Backend = (typeof BACKENDS)[number];

/** `auto` takes the first of BACKENDS that works. */
export type BackendRequest = Backend | 'auto';
