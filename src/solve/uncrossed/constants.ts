// Numbers that the kernel kernels/growing.ts shares with the code here. It can import nothing but numbers.

/** The most moves that a window holds. */
export const WIDEST = 12;

/** Where an end of a string may go: to any free square, to any on the axis, or nowhere. */
export const ANYWHERE = -1;
export const ON_AXIS = -2;
export const PINNED = -3;
