package cineload.provider.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** One of IMDb's files, with the header that it must have. They are read in this order. */
public enum Dataset {
  RATINGS("title.ratings", "tconst averageRating numVotes"),
  BASICS(
      "title.basics",
      "tconst titleType primaryTitle originalTitle isAdult startYear endYear runtimeMinutes"
          + " genres"),
  AKAS("title.akas", "titleId ordering title region language types attributes isOriginalTitle"),
  EPISODE("title.episode", "tconst parentTconst seasonNumber episodeNumber"),
  CREW("title.crew", "tconst directors writers"),
  PRINCIPALS("title.principals", "tconst ordering nconst category job characters"),
  NAMES("name.basics", "nconst primaryName birthYear deathYear primaryProfession knownForTitles");

  private static final String MISSING = "\\N";

  /** A line of a file: the number in its id, and its cells. */
  record Cells(int id, List<String> texts) {
    @Nullable String text(int column) {
      String text = texts.get(column);
      return text.equals(MISSING) || text.isEmpty() ? null : text;
    }

    @Nullable Integer number(int column) {
      String text = text(column);
      int number = text == null ? -1 : NumberUtils.toInt(text, -1);
      return number < 0 ? null : number;
    }

    /** The numbers in a cell of ids, such as "nm0000001,nm0000002". */
    List<Integer> ids(int column) {
      return Stream.of(StringUtils.split(Objects.toString(text(column), ""), ','))
          .map(id -> numberIn(id, id.length()))
          .filter(number -> number > 0)
          .toList();
    }
  }

  /** Receives the lines of a dataset. */
  @FunctionalInterface
  interface Sink {
    void take(Cells line) throws SQLException;
  }

  private final String file;
  private final String columns;

  Dataset(String file, String columns) {
    this.file = file;
    this.columns = columns;
  }

  public String fileName() {
    return file + ".tsv.gz";
  }

  public String header() {
    return columns.replace(' ', '\t');
  }

  /** Reads the lines whose ids are wanted. Cells are never quoted. Malformed lines are skipped. */
  void read(InputStream packed, IntPredicate wanted, Sink sink) throws IOException, SQLException {
    int width = StringUtils.countMatches(columns, ' ') + 1;
    long lines = 0;
    long odd = 0;
    try (BufferedReader text =
        new BufferedReader(
            new InputStreamReader(new GzipCompressorInputStream(packed, true), UTF_8), 1 << 16)) {
      String found = Objects.toString(text.readLine(), "");
      if (!found.equals(header())) {
        throw new IOException(
            "its header has changed: it is \"%s\", not \"%s\""
                .formatted(StringUtils.abbreviate(found, 200).replace('\t', ' '), columns));
      }
      for (String line = text.readLine(); line != null; line = text.readLine(), lines++) {
        int id = numberIn(line, line.indexOf('\t'));
        String[] cells = id > 0 && wanted.test(id) ? line.split("\t", -1) : null;
        if (cells != null && cells.length == width) {
          sink.take(new Cells(id, Arrays.asList(cells)));
        } else if (cells != null || id <= 0) {
          odd++;
        }
      }
    }
    if (lines == 0 && (this == RATINGS || this == BASICS)) {
      throw new IOException("it has only a header");
    } else if (odd > 10 + lines / 100) {
      throw new IOException(odd + " of its " + lines + " lines do not match its header");
    }
  }

  /** The number in the id that fills the text up to {@code end}, or 0 if that is not an id. */
  private static int numberIn(String text, int end) {
    try {
      return end > 2 && (text.startsWith("tt") || text.startsWith("nm"))
          ? Integer.parseInt(text, 2, end, 10)
          : 0;
    } catch (NumberFormatException odd) {
      return 0;
    }
  }
}
