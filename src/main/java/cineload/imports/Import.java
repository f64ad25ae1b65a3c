package cineload.imports;

import cineload.match.Status;
import cineload.read.Layout;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A version of a list.
 *
 * @param revision changes whenever one of its rows does
 * @param recordedLine the last line whose row is stored
 * @param lowMatchRate whether almost none of its first rows was found
 * @param stream whether its rows are messages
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
        now);
  }

  /** What its counts leave unsaid, in sentences. */
  public List<String> remarks() {
    long identified = counts.of(Status.IDENTIFIED);
    Stream<String> details =
        identified == 0
            ? Stream.empty()
            : Stream.of(
                "OMDb's details are still to come for " + identified + " of the loaded rows.");
    return Stream.concat(details, layout.doubts().stream()).toList();
  }

  public String lowMatchRateWarning() {
    return "Almost none of its first titles was found, and each miss may cost several requests. Are these the right columns: %s? If not, \"forget %d\" stops it. Titles in another language are found only if the title index (\"cineload index\") has their translations."
        .formatted(layout.describeColumns(), id);
  }

  /** How log lines name it. */
  public String tag() {
    return "[" + correlationId + "] Import " + id + " (" + name + ")";
  }
}
