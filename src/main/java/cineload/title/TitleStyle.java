package cineload.title;

/** Where a title was written, which decides what may surround it. */
public enum TitleStyle {
  /** A cell or a JSON value. */
  CELL,
  /** A typed line, perhaps with a bullet, a number or Markdown. */
  TYPED,
  /** A cell in a streaming service's history, where most rows are episodes. */
  VIEWING_HISTORY,
  /** A cell in a column of bare numbers, which are ids or counts rather than titles. */
  AMONG_NUMBERS
}
