package cineload.cli;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.read.ColumnChoice;
import picocli.CommandLine.Option;

/** The flags that name a file's columns. They win over the settings. */
final class ColumnOptions {
  @Option(
      names = "--title-column",
      paramLabel = "NAME",
      description = "The column of titles, by name or number.")
  private String title = "";

  @Option(names = "--year-column", paramLabel = "NAME", description = "The column of years.")
  private String year = "";

  @Option(names = "--id-column", paramLabel = "NAME", description = "The column of IMDb ids.")
  private String id = "";

  ColumnChoice choice(Settings settings) {

    return new ColumnChoice(
            settings.text(Setting.CINELOAD_TITLE_COLUMN),
            settings.text(Setting.CINELOAD_YEAR_COLUMN),
            settings.text(Setting.CINELOAD_ID_COLUMN),
            false)
        .overriddenBy(title, year, id);
  }
}
