/** Something that the person at the terminal can put right. It is shown without a stack. */
export class CommandError extends Error {}
