package cineload.imports;

import cineload.match.Status;
import cineload.read.Layout;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A version of a list.
 *
 * @param revision changes whenever a row of the import changes
 * @param recordedLine the last line whose row is stored
 * @param lowMatchRate whether almost none of its first rows was found
 * @param stream whether its rows are messages
 * @param firstId the id of the first import that came in the same file
 * @param replacedBy the id of the version that replaced this one; null if none has
 * @param versionNote tells the user how this version relates to the earlier ones
 * @param changes the difference from the version before; null until the result files are written,
 *     or if there is no earlier version
 */
public record Import(
    int id,
    String name,
    String correlationId,
    Layout layout,
    MatchSettings settings,
    Expiry expiry,
    State state,
    long revision,
    int recordedLine,
    Counts counts,
    Instant startedAt,
    @Nullable Instant finishedAt,
    boolean lowMatchRate,
    boolean stream,
    int firstId,
    @Nullable Integer replacedBy,
    @Nullable String versionNote,
    @Nullable Changes changes) {

  /** How far an import has come. A correction takes a finished one back to loading. */
  public enum State {
    READING,
    /** The import still accepts messages. */
    OPEN,
    LOADING,
    FINISHED,
    /** The import is hidden while its rows are being deleted. */
    FORGOTTEN;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether intake has stored all rows so far. Until then, the import cannot finish. */
  public boolean isRecorded() {
    return state != State.READING;
  }

  public boolean hasFilms() {
    return counts.reported(Status.LOADED) > 0;
  }

  public boolean isOpen() {
    return state == State.OPEN;
  }

  public boolean isFinished() {
    return state == State.FINISHED;
  }

  public Import with(Changes now) {
    return new Import(
        id,
        name,
        correlationId,
        layout,
        settings,
        expiry,
        state,
        revision,
        recordedLine,
        counts,
        startedAt,
        finishedAt,
        lowMatchRate,
        stream,
        firstId,
        replacedBy,
        versionNote,
        now);
  }

  /** Sentences that tell the user what the counts do not show. */
  public List<String> remarks() {
    Stream<String> replaced =
        Stream.ofNullable(replacedBy)
            .map(id -> "It no longer counts, since import " + id + " replaces it.");
    return Stream.of(detailsToCome(counts).stream(), replaced, remarksOnList().stream())
        .flatMap(each -> each)
        .toList();
  }

  /** The remarks that concern only this list, and not the other lists of the same file. */
  public List<String> remarksOnList() {
    return Stream.concat(
            Stream.ofNullable(replacedBy == null ? versionNote : null), layout.doubts().stream())
        .toList();
  }

  public static Optional<String> detailsToCome(Counts counts) {
    return Optional.of(counts.of(Status.IDENTIFIED))
        .filter(rows -> rows > 0)
        .map(rows -> "OMDb's details are still to come for " + rows + " of the loaded rows.");
  }

  public String lowMatchRateWarning() {
    return "Almost none of its first titles was found, and each miss may cost several requests. Are these the right columns: %s? If not, \"forget %d\" stops it. Titles in another language are found only if the title index (\"cineload index\") has their translations."
        .formatted(layout.describeColumns(), id);
  }

  /** The list's name inside its zip or workbook, or the whole name if it is in neither. */
  public String partName() {
    return StringUtils.defaultIfEmpty(
        StringUtils.stripStart(name.substring(ListNames.file(name).length()), "/"), name);
  }

  /** The import's label in log lines. */
  public String tag() {
    return "[" + correlationId + "] Import " + id + " (" + name + ")";
  }
}
