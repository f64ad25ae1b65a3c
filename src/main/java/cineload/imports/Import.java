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
 * @param revision changes whenever one of its rows does
 * @param recordedLine the last line whose row is stored
 * @param lowMatchRate whether almost none of its first rows was found
 * @param stream whether its rows are messages
 * @param firstId that of the first import that came in the same file
 * @param replacedBy the version because of which it no longer counts; null while it counts
 * @param versionNote how it stands to the earlier versions, in words
 * @param changes against the version before it; null until its files are written, or if there is
 *     none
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
    /** It takes further messages. */
    OPEN,
    LOADING,
    FINISHED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One whose rows are not all recorded cannot finish yet. */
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

  /** What its counts leave unsaid, in sentences. */
  public List<String> remarks() {
    Stream<String> replaced =
        Stream.ofNullable(replacedBy)
            .map(id -> "It no longer counts, since import " + id + " replaces it.");
    return Stream.of(detailsToCome(counts).stream(), replaced, remarksOnList().stream())
        .flatMap(each -> each)
        .toList();
  }

  /** Those that do not hold for the other lists of its file. */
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

  /** Its name inside its zip or workbook. */
  public String partName() {
    return StringUtils.defaultIfEmpty(
        StringUtils.stripStart(name.substring(ListNames.file(name).length()), "/"), name);
  }

  /** How log lines name it. */
  public String tag() {
    return "[" + correlationId + "] Import " + id + " (" + name + ")";
  }
}
