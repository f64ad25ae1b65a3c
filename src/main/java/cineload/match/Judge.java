package cineload.match;

import cineload.title.Question;
import java.util.Map;
import java.util.Optional;

/**
 * Decides a question from the answers at hand, or names the next request. It keeps no state: each
 * call replays the same plan over the known answers, so a lookup can resume anywhere.
 */
public final class Judge {
  public static final int MOST_REQUESTS = 5;

  private Judge() {}

  /** Judges a question; the answers are by {@link Request#key()}. */
  public static Verdict judge(Question question, Map<String, Answer> answers) {
    String id = question.imdbId();
    return id != null ? byId(id, answers) : byTitle(question, answers);
  }

  private static Verdict byId(String id, Map<String, Answer> answers) {
    Answer answer = answers.get(id);
    if (answer == null) {
      return new Verdict.Ask(Request.id(id));
    }
    if (answer instanceof Answer.Found found) {
      String merged = found.film().imdbId().equals(id) ? "" : "; " + id + " was merged into this";
      return new Verdict.Match(found.film(), "matched by IMDb id" + merged);
    }
    return new Verdict.Miss(Status.NOT_FOUND, "OMDb does not have the id " + id);
  }

  private static Verdict byTitle(Question question, Map<String, Answer> answers) {
    Evidence evidence = new Evidence(Reading.all(question));
    while (evidence.requests() < MOST_REQUESTS) {
      Optional<Request> next = Plan.next(evidence);
      if (next.isEmpty()) {
        break;
      }
      Answer answer = answers.get(next.get().key());
      if (answer == null) {
        return new Verdict.Ask(next.get());
      }
      evidence.add(next.get(), answer);
      Optional<Fit> certain = evidence.certain();
      if (certain.isPresent()) {
        return evidence.match(certain.get());
      }
    }
    return evidence.best().<Verdict>map(evidence::match).orElseGet(evidence::miss);
  }
}
