package cineload.provider.omdb;

import static java.util.Objects.requireNonNullElse;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.film.ImdbId;
import cineload.title.Spelling;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Parses the fields of an OMDb record, which are all strings, into numbers and dates. */
record Fields(JsonNode record) {
  private static final Pattern YEARS = Pattern.compile("(\\d{4})(?:\\D+(\\d{4}))?");
  private static final Pattern RUNTIME =
      Pattern.compile("(?:(\\d{1,4}) ?h)? ?(?:(\\d{1,6})S? ?min)?");
  private static final Pattern RATING = Pattern.compile("\\d{1,2}(\\.\\d)?");
  private static final Pattern DATE = Pattern.compile("(\\d{1,2}) (\\w{3}) (\\d{4})");
  private static final List<String> MONTHS =
      List.of("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ", -1));

  /** The record as a candidate, unless it lacks an id or a title. */
  Optional<Candidate> candidate() {
    String title = Spelling.unescape(record.path("Title").asText(""));
    return ImdbId.find(record.path("imdbID").asText(""))
        .filter(id -> !title.isBlank())
        .map(id -> new Candidate(id, title, year(1), text("Type"), text("Poster"), null));
  }

  Film film(Candidate work, Instant fetchedAt) {
    return new Film(
        work.imdbId(),
        work.title(),
        work.year(),
        year(2),
        work.type(),
        date("Released"),
        text("Rated"),
        minutes(),
        text("Genre"),
        text("Director"),
        text("Writer"),
        text("Actors"),
        text("Plot"),
        text("Language"),
        text("Country"),
        text("Awards"),
        work.poster(),
        rating(),
        count(text("imdbVotes")),
        count(text("Metascore")),
        count(ratingBy("Rotten Tomatoes")),
        amount(text("BoxOffice")),
        date("DVD"),
        text("Production"),
        text("Website"),
        count(text("totalSeasons")),
        text("seriesID"),
        count(text("Season")),
        count(text("Episode")),
        null,
        null,
        fetchedAt);
  }

  private @Nullable String text(String name) {
    String value = record.path(name).asText("");
    return value.isBlank() || value.equals("N/A") ? null : Spelling.unescape(value);
  }

  private @Nullable Integer year(int which) {
    Matcher years = YEARS.matcher(record.path("Year").asText(""));
    return years.find() ? count(years.group(which)) : null;
  }

  private @Nullable LocalDate date(String name) {
    Matcher date = DATE.matcher(record.path(name).asText(""));
    try {
      return date.matches()
          ? LocalDate.of(
              Integer.parseInt(date.group(3)),
              MONTHS.indexOf(date.group(2)) + 1,
              Integer.parseInt(date.group(1)))
          : null;
    } catch (DateTimeException noSuchDay) {
      return null; // The invalid date stays in the raw JSON.
    }
  }

  private @Nullable Integer minutes() {
    String text = text("Runtime");
    Matcher time = RUNTIME.matcher(text == null ? "none" : text.replace(",", ""));
    return time.matches()
        ? 60 * requireNonNullElse(count(time.group(1)), 0)
            + requireNonNullElse(count(time.group(2)), 0)
        : null;
  }

  private @Nullable Double rating() {
    String text = text("imdbRating");
    return text != null && RATING.matcher(text).matches() ? Double.valueOf(text) : null;
  }

  private @Nullable String ratingBy(String source) {
    for (JsonNode rating : record.path("Ratings")) {
      if (rating.path("Source").asText().equals(source)) {
        return rating.path("Value").asText();
      }
    }
    return null;
  }

  private static @Nullable Integer count(@Nullable String text) {
    Long amount = amount(text);
    return amount == null || amount > Integer.MAX_VALUE ? null : amount.intValue();
  }

  private static @Nullable Long amount(@Nullable String text) {
    if (text == null) {
      return null;
    }
    String digits =
        StringUtils.strip(StringUtils.substringBefore(text, '.'), "$%").replace(",", "");
    return StringUtils.isNumeric(digits) && digits.length() < 18 ? Long.valueOf(digits) : null;
  }
}
