package cineload.db.queue;

import cineload.db.Keys;
import cineload.db.imports.Envelope;
import cineload.db.imports.Import;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.read.Row;
import cineload.read.diary.DiarySurvey;
import cineload.read.diary.Mark;
import cineload.title.Question;
import cineload.title.Wanted;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row on its way into the database, with what it asks for.
 *
 * @param heldBack why it is not to be asked, if the route "row" did not pass it on
 * @param envelope null unless it is a message
 */
public record Asking(
    Import into,
    Row row,
    Wanted wanted,
    Verdict.@Nullable Miss heldBack,
    @Nullable Envelope envelope) {
  public Asking holdBack(Verdict.Miss why) {
    return new Asking(into, row, wanted, why, envelope);
  }

  /** A message stands alone, and so is surveyed alone. */
  Optional<Mark> mark() {
    if (!into.stream()) {
      return into.layout().diary().read(row.cells(), into.startedAt());
    }
    DiarySurvey survey = new DiarySurvey();
    survey.see(row.cells());
    return survey.isBlank()
        ? Optional.empty()
        : into.layout()
            .diaryBy(survey, into.name())
            .read(row.cells(), into.startedAt().plus(Duration.ofDays(1)));
  }

  /** Its outcome, if that is clear without asking. */
  Verdict.@Nullable Miss miss() {
    return heldBack == null && wanted instanceof Wanted.Unusable bad
        ? new Verdict.Miss(Status.INVALID, bad.reason())
        : heldBack;
  }

  /** The key of the same question from another kind of source, if there is such. */
  @Nullable String kinKey() {
    return heldBack == null && wanted instanceof Question question
        ? question.kin().map(Keys::of).orElse(null)
        : null;
  }

  String key() {
    if (heldBack == null && wanted instanceof Question question) {
      return Keys.of(question);
    }
    // Empty rows have nothing in common, so a correction to one must not reach the others.
    return heldBack == null && wanted instanceof Wanted.Unusable bad && !bad.text().isEmpty()
        ? Keys.ofInvalid(bad.text())
        : Keys.ofRow(into.id(), row.line());
  }
}
