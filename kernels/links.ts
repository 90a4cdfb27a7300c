// The flow, the alternating paths and the strands share one memory, as copying a large graph takes a while.

export * from './flow';
export * from './graph';
export * from './paths';
export * from './strands';
