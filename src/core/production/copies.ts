/** The limits on a list of names that each get a watermarked copy. */
export const MOST_NAMES = 300
export const LONGEST_NAME = 100
