package cineload.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import cineload.correction.Target;
import cineload.db.Database;
import cineload.db.Hash;
import cineload.imports.CurrentSettings;
import cineload.imports.MatchSettings;
import cineload.imports.OutcomeKey;
import cineload.match.IndexVerdict;
import cineload.match.Namesakes;
import cineload.match.Request;
import cineload.match.Thresholds;
import cineload.match.Verdict;
import cineload.movie.Answers;
import cineload.provider.index.IndexFile;
import cineload.title.Question;
import cineload.title.Wanted;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.MurmurHash3;

/** Predicts the results of rows and the requests that they would cost. It stores nothing. */
public final class CostEstimate {
  /** What can be said of a row before any request. */
  public enum Expectation {
    KNOWN("already known"),
    SURE("sure"),
    UNSURE("unsure"),
    UNKNOWN("unknown"),
    /** The row needs a request, and there is no index to predict the result. */
    OPEN("to look up"),
    INVALID("invalid"),
    SKIPPED("skipped");

    public final String words;

    Expectation(String words) {
      this.words = words;
    }
  }

  private final Function<List<Question>, Set<Question>> known;
  private final Function<List<Question>, List<Attempt>> judged;

  /** A hash of each request, whose lowest bit says whether more may follow it. */
  private final LongStream.Builder requests = LongStream.builder();

  private long checks;

  /** An estimate that takes the stored outcomes, corrections and answers into account. */
  public static CostEstimate of(Database database, CurrentSettings current) {
    return new CostEstimate(
        questions -> settled(database, current, questions),
        questions -> judge(questions, current, new Answers(database)::recall));
  }

  public static CostEstimate withoutDatabase(CurrentSettings current) {
    return new CostEstimate(
        questions -> Set.of(), questions -> judge(questions, current, requests -> Map.of()));
  }

  private static List<Attempt> judge(
      List<Question> questions, CurrentSettings current, Round.StoredAnswers answers) {
    MatchSettings settings = current.matching();
    Optional<IndexFile> index = current.index().current();
    List<Lookup> lookups =
        questions.stream().map(question -> Lookup.of(question, settings)).toList();
    return Round.judge(lookups.parallelStream(), index, answers);
  }

  /** The questions that have a correction, or an outcome that a new list would take as it is. */
  private static Set<Question> settled(
      Database database, CurrentSettings current, List<Question> questions) {
    MatchSettings settings = current.matching();
    String those =
        " question IN "
            + Hash.list(questions.stream().map(each -> Target.allRows(each).question()).toList());
    Set<OutcomeKey> decided = new HashSet<>();
    database.scan(
        "SELECT question, variant FROM outcome WHERE (status IN ('loaded', 'skipped') OR (status IN"
            + " ('unsure', 'not_found') AND decided_at >= ? AND details >= ?)) AND"
            + those,
        row -> decided.add(OutcomeKey.read(row, 1)),
        current.forOldMisses().latest(),
        settings.details());
    Set<Target> corrected = new HashSet<>();
    database.scan(
        "SELECT question, scope FROM correction WHERE state = 'applied' AND" + those,
        row -> corrected.add(new Target(Hash.of(row.getBytes(1)), row.getString(2))));
    return questions.stream()
        .filter(
            each ->
                decided.contains(OutcomeKey.of(each, settings.namesakes()))
                    || corrected.contains(Target.allRows(each)))
        .collect(toSet());
  }

  private CostEstimate(
      Function<List<Question>, Set<Question>> known,
      Function<List<Question>, List<Attempt>> judged) {
    this.known = known;
    this.judged = judged;
  }

  public List<Expectation> add(List<Wanted> rows) {
    List<Question> questions =
        rows.stream().filter(Question.class::isInstance).map(Question.class::cast).toList();
    Set<Question> settled = known.apply(questions);
    Map<Question, Expectation> expectations = new HashMap<>();
    judged
        .apply(
            questions.stream().filter(question -> !settled.contains(question)).distinct().toList())
        .forEach(attempt -> expectations.put(attempt.question(), add(attempt)));
    return rows.stream()
        .map(
            row ->
                row instanceof Question question
                    ? expectations.getOrDefault(question, Expectation.KNOWN)
                    : ((Wanted.Unusable) row).skipped() ? Expectation.SKIPPED : Expectation.INVALID)
        .toList();
  }

  private Expectation add(Attempt attempt) {
    IndexVerdict indexVerdict = attempt.prepared().indexVerdict();
    if (attempt.verdict() instanceof Verdict.Ask ask) {
      boolean mayGoOn = indexVerdict == null && attempt.question().imdbId() == null;
      requests.add(
          MurmurHash3.hash128x64(ask.request().key().getBytes(UTF_8))[0] << 1 | (mayGoOn ? 1 : 0));
      boolean bare =
          attempt.question().year() == null && ask.request().mode() == Request.Mode.TITLE;
      checks += mayGoOn && bare && attempt.prepared().namesakes() == Namesakes.CHECK ? 1 : 0;
    }

    if (indexVerdict == null) {
      return attempt.verdict() instanceof Verdict.Ask ? Expectation.OPEN : Expectation.KNOWN;
    } else if (attempt.isMatch() || indexVerdict instanceof IndexVerdict.Sure) {
      return Expectation.SURE;
    }
    return indexVerdict instanceof IndexVerdict.Unknown ? Expectation.UNKNOWN : Expectation.UNSURE;
  }

  /**
   * The number of first requests, the most requests that the rows may need in all, and the number
   * of extra searches for other films of the same title.
   */
  public record Cost(long least, long most, long checks) {}

  /** Call this once, after all rows have been added. */
  public Cost cost() {
    long[] sorted = requests.build().sorted().toArray();
    long least = 0;
    long most = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (i == 0 || sorted[i] != sorted[i - 1]) {
        least++;
        most += (sorted[i] & 1) == 1 ? Thresholds.MOST_REQUESTS : 1;
      }
    }
    return new Cost(least, most, Math.min(least, checks));
  }
}
