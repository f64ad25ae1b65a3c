package cineload.imports;

import static java.util.Objects.requireNonNullElse;

import cineload.db.Hash;
import cineload.db.Json;
import cineload.match.Namesakes;
import cineload.match.Verdict;
import cineload.read.Row;
import cineload.title.Question;
import cineload.title.Wanted;
import org.jspecify.annotations.Nullable;

/** The parameters of routes/sql/entry.sql. schema.sql explains them. */
public record EntryParameters(
    int importId,
    int line,
    String cells,
    Hash question,
    @Nullable String variant,
    @Nullable String asked,
    @Nullable String unaskedStatus,
    @Nullable String unaskedReason,
    @Nullable String episodeOf,
    HistoryColumns history,
    MessageMetadata metadata) {
  /** The value of episode_of for a row whose episode is yet to be looked up. */
  public static final String NOT_LOOKED_UP = "";

  /** Returns a copy with a question that names an episode, and marks the episode for lookup. */
  public EntryParameters withEpisodeIn(Question fuller) {
    return new EntryParameters(
        importId,
        line,
        cells,
        question,
        variant,
        Json.write(fuller),
        unaskedStatus,
        unaskedReason,
        NOT_LOOKED_UP,
        history,
        metadata);
  }

  /** A row that is invalid, or that the route "row" held back, is stored as not to be asked. */
  public static EntryParameters of(
      int importId,
      Row row,
      Wanted wanted,
      Namesakes namesakes,
      Verdict.@Nullable Miss heldBack,
      HistoryColumns history,
      MessageMetadata metadata) {
    OutcomeKey key;
    Verdict.Miss unasked = heldBack;
    if (wanted instanceof Wanted.Unusable bad) {
      key = new OutcomeKey(OutcomeKey.questionOf(bad, row), "");
      unasked = requireNonNullElse(heldBack, Verdict.Miss.of(bad));
    } else {
      key = OutcomeKey.of((Question) wanted, namesakes);
    }
    return new EntryParameters(
        importId,
        row.line(),
        Json.write(row.cells()),
        key.question(),
        unasked == null ? key.variant() : null,
        wanted instanceof Question ? Json.write(wanted) : null,
        unasked == null ? null : unasked.status().word(),
        unasked == null ? null : Outcome.shorten(unasked.reason()),
        wanted instanceof Question question && question.mayNameEpisode() ? NOT_LOOKED_UP : null,
        history,
        metadata);
  }
}
