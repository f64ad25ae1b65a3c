package cineload.lookup;

import static java.util.Objects.requireNonNull;

import cineload.imports.MatchSettings;
import cineload.match.Answer;
import cineload.match.Request;
import cineload.movie.Answers;
import cineload.provider.index.IndexFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Attempts that go through the index, the stored answers and the judge together, so that each step
 * takes one query for them all.
 *
 * @param unanswered the keys of the requests that were looked for and have no stored answer
 */
public record Round(List<Attempt> attempts, Set<String> unanswered) {
  /** Used in place of an answer when the import's settings do not allow asking OMDb. */
  private static final Answer NOT_ASKED = new Answer.Nothing("");

  /** Gives the stored answers to requests, by {@link Request#key()}. */
  @FunctionalInterface
  public interface StoredAnswers {
    Map<String, Answers.Stored> recall(List<Request> requests);
  }

  public static Round of(List<Attempt> attempts) {
    return new Round(attempts, Set.of());
  }

  /** Judges lookups from the index and the stored answers alone, as the route "feed" does. */
  static List<Attempt> judge(
      Stream<Lookup> lookups, Optional<IndexFile> index, StoredAnswers answers) {
    Round round =
        of(
            lookups
                .map(lookup -> Attempt.of(lookup, true))
                .map(each -> index.map(each::identified).orElse(each))
                .toList());
    while (round.mayGoFurther()) {
      round = round.withStoredAnswers(answers).judged();
    }
    return round.attempts;
  }

  public Round identified(IndexFile index) {
    return new Round(
        attempts.parallelStream().map(each -> each.identified(index)).toList(), unanswered);
  }

  public Round judged() {
    return new Round(attempts.stream().map(Attempt::judged).toList(), unanswered);
  }

  /** Gives the verdict "identified" to the attempts that lack only OMDb's details. */
  public Round withoutDetails(boolean stored) {
    return new Round(
        attempts.stream().map(each -> each.withoutDetails(stored)).toList(), unanswered);
  }

  /** Whether any attempt is yet to be judged, or wants an answer that may be stored. */
  public boolean mayGoFurther() {
    return attempts.stream().anyMatch(each -> !each.isJudged() || mayBeStored(each));
  }

  private boolean mayBeStored(Attempt attempt) {
    return attempt.wanted() != null
        && !attempt.lookup().isRefresh()
        && !unanswered.contains(place(attempt));
  }

  /**
   * The key in {@link #unanswered}. It includes the settings, because an answer may be new enough
   * for one lookup and too old for another.
   */
  private static String place(Attempt attempt) {
    MatchSettings settings = attempt.lookup().settings();
    return requireNonNull(attempt.wanted()).key()
        + " "
        + settings.answersSince()
        + settings.details();
  }

  public Round withStoredAnswers(StoredAnswers answers) {
    List<Request> wanted =
        attempts.stream()
            .filter(this::mayBeStored)
            .map(each -> requireNonNull(each.wanted()))
            .toList();
    if (wanted.isEmpty()) {
      return this;
    }
    Map<String, Answers.Stored> stored = answers.recall(wanted);
    Set<String> lacking = new HashSet<>(unanswered);
    List<Attempt> further = new ArrayList<>();
    for (Attempt attempt : attempts) {
      Optional<Answer> answer = mayBeStored(attempt) ? answer(attempt, stored) : Optional.empty();
      if (answer.isEmpty() && attempt.wanted() != null) {
        lacking.add(place(attempt));
      }
      further.add(answer.map(known -> attempt.answered(known, false)).orElse(attempt));
    }
    return new Round(further, lacking);
  }

  private static Optional<Answer> answer(Attempt attempt, Map<String, Answers.Stored> stored) {
    MatchSettings settings = attempt.lookup().settings();
    return Optional.ofNullable(stored.get(requireNonNull(attempt.wanted()).key()))
        .filter(answer -> answer.isValidSince(settings.answersSince()))
        .map(Answers.Stored::answer)
        .or(() -> settings.details() ? Optional.empty() : Optional.of(NOT_ASKED));
  }
}
