package cineload.cli;

import picocli.CommandLine.Parameters;

/** The two arguments that name a row. */
final class RowParameters {
  @Parameters(index = "0", paramLabel = "IMPORT", description = "The import's id.")
  int importId;

  @Parameters(
      index = "1",
      paramLabel = "LINE",
      description = "The row's omdb_line in the result file.")
  int line;
}
