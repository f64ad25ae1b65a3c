package cineload.cli;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.read.ColumnChoice;
import cineload.read.diary.DiaryChoice;
import picocli.CommandLine.Option;

/** The flags that say how to read a file's columns. They win over the settings. */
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

  @Option(
      names = "--rating-scale",
      paramLabel = "BEST",
      description = "The best possible rating, such as 5, if the file does not show it.")
  private String ratingScale = "";

  @Option(
      names = "--date-order",
      paramLabel = "ORDER",
      description = "dmy, mdy or ymd, if the file does not show it.")
  private String dateOrder = "";

  ColumnChoice choice(Settings settings) {

    return new ColumnChoice(
            settings.text(Setting.CINELOAD_TITLE_COLUMN),
            settings.text(Setting.CINELOAD_YEAR_COLUMN),
            settings.text(Setting.CINELOAD_ID_COLUMN),
            false,
            DiaryChoice.NONE)
        .reading(
            settings.text(Setting.CINELOAD_RATING_SCALE),
            settings.text(Setting.CINELOAD_DATE_ORDER))
        .overriddenBy(title, year, id)
        .reading(ratingScale, dateOrder);
  }
}
