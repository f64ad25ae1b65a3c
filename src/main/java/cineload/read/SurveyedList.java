package cineload.read;

import static java.util.stream.Collectors.joining;

import cineload.read.choice.ReadOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** A list that has been read through once, so that it is valid and its layout and size known. */
public final class SurveyedList {

  private final String name;
  private final String fingerprint;
  private final Path file;
  private final Table table;
  private final Layout layout;
  private final int size;

  SurveyedList(String name, Path file, Table table, Layout layout, int size) {
    this.file = file;
    this.name = name;
    this.table = table;
    this.layout = layout;
    this.size = size;
    // These options change what the rows ask for, but describeColumns() does not mention them.
    String options =
        Stream.of(ReadOption.DIRECTOR_COLUMN, ReadOption.PROFILE, ReadOption.ENCODING)
            .flatMap(
                option -> layout.chosen().get(option).stream().map(value -> "\n" + option + value))
            .collect(joining());
    fingerprint =
        DigestUtils.sha256Hex(
            String.join("\n", name, layout.content().sha256(), layout.describeColumns()) + options);
  }

  private SurveyedList(SurveyedList alone, String wholeFile) {
    name = alone.name;
    file = alone.file;
    table = alone.table;
    layout = alone.layout;
    size = alone.size;
    fingerprint = DigestUtils.sha256Hex(alone.fingerprint + wholeFile);
  }

  /**
   * Makes each list's fingerprint depend on all the lists of its file, since they are loaded and
   * forgotten together.
   */
  static List<SurveyedList> together(List<SurveyedList> lists) {
    String all =
        DigestUtils.sha256Hex(lists.stream().map(SurveyedList::fingerprint).collect(joining()));
    return lists.size() < 2
        ? lists
        : lists.stream().map(list -> new SurveyedList(list, all)).toList();
  }

  static boolean isCorrections(Collection<String> header) {
    return header.contains(Row.CHECK) || (header.contains(Row.IMPORT) && header.contains(Row.LINE));
  }

  /** Whether this list is a misses file that the user has handed back. */
  public boolean isCorrections() {
    return isCorrections(layout.header());
  }

  /** Whether the earlier list was an incomplete copy of this one, cut off in mid-line. */
  public boolean completes(Layout earlier) throws IOException {
    return earlier.content().isCutFrom(file);
  }

  public String name() {
    return name;
  }

  /** Equal for lists of the same name and content that are read in the same way. */
  public String fingerprint() {
    return fingerprint;
  }

  public String format() {
    return table.format() + (layout.siteName().isEmpty() ? "" : ", from " + layout.siteName());
  }

  public Layout layout() {
    return layout;
  }

  public int size() {
    return size;
  }

  /** The rows, a chunk at a time. */
  public Chunks chunks() throws IOException {
    return chunks(layout.chunkRows());
  }

  public Chunks chunks(int rows) throws IOException {
    return new Chunks(table.rows().open(), rows);
  }

  /** Like {@link #chunks}, but keeps empty rows, for output that must line up with the input. */
  public Chunks chunksWithEmptyRows() throws IOException {
    return new Chunks(table.withEmptyRows().open(), layout.chunkRows());
  }
}
