package cineload.lookup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import cineload.correction.Corrections;
import cineload.correction.Target;
import cineload.db.Hash;
import cineload.film.Kind;
import cineload.imports.CurrentSettings;
import cineload.imports.Entry;
import cineload.imports.ListNames;
import cineload.imports.MatchSettings;
import cineload.imports.Outcome;
import cineload.match.EpisodeFinder;
import cineload.match.Grade;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.provider.index.IndexFile;
import cineload.read.Row;
import cineload.read.SurveyedList;
import cineload.title.Question;
import cineload.title.Wanted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the rows of one list without sending a request or storing anything. */
public final class Enricher {
  private static final Verdict.Miss NEEDS_OMDB =
      new Verdict.Miss(
          Status.PENDING,
          "only OMDb or the title index can tell, and the library has no answer for it");
  private static final Verdict.Miss NO_FILM =
      new Verdict.Miss(Status.NO_FILM, Outcome.NO_FILM_REASON);

  private final SurveyedList list;
  private final String listKey;
  private final Optional<IndexFile> index;
  private final MatchSettings settings;
  private final Round.StoredAnswers answers;
  private final Optional<Corrections> corrections;
  private final Target.RowScopes scopes = new Target.RowScopes();

  /**
   * @param name what the list is called in the database
   * @param stored empty if there is no database
   */
  public Enricher(
      SurveyedList list,
      String name,
      CurrentSettings current,
      Round.StoredAnswers answers,
      Optional<Corrections> stored) {
    this.list = list;
    listKey = ListNames.key(name);
    index = current.index().current();
    // With no index, a missing answer must leave its row open, not count as "no such film".
    settings = new MatchSettings(current.matching().namesakes(), index.isEmpty(), 0);
    this.answers = answers;
    corrections = stored.filter(Corrections::any);
  }

  /**
   * Whether chunks have to be judged in order, as corrections of single rows require. Otherwise
   * they may be judged in parallel.
   */
  public boolean needsOrder() {
    return corrections.isPresent();
  }

  public List<Entry> judge(List<Row> rows) {
    List<Wanted> read = rows.stream().map(list.layout().reader()).toList();
    Map<Integer, Optional<Question>> chosen =
        corrections.map(all -> chosen(all, rows, read)).orElse(Map.of());
    List<Question> questions = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      toAsk(read.get(at), chosen.get(at)).ifPresent(questions::add);
    }
    Iterator<Attempt> judged =
        Round.judge(
                questions.stream().map(question -> Lookup.of(question, settings)), index, answers)
            .iterator();
    List<Entry> entries = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      Wanted wanted = read.get(at);
      Question asked = wanted instanceof Question question ? question : null;
      if (toAsk(wanted, chosen.get(at)).isPresent()) {
        entries.add(entry(rows.get(at), asked, judged.next(), chosen.containsKey(at)));
      } else {
        entries.add(
            Entry.of(
                0,
                rows.get(at),
                () -> asked,
                chosen.containsKey(at) ? NO_FILM : Verdict.Miss.of((Wanted.Unusable) wanted)));
      }
    }
    return entries;
  }

  @SuppressWarnings("NullableOptional") // Null is no correction, and empty is "no film".
  private static Optional<Question> toAsk(Wanted read, @Nullable Optional<Question> chosen) {
    return chosen != null
        ? chosen
        : read instanceof Question question ? Optional.of(question) : Optional.empty();
  }

  /** What the user has chosen for some of the rows, by their place in the chunk. */
  private Map<Integer, Optional<Question>> chosen(
      Corrections all, List<Row> rows, List<Wanted> read) {
    List<Target> targets =
        IntStream.range(0, rows.size())
            .mapToObj(at -> Target.allRows(read.get(at), rows.get(at)))
            .toList();
    Map<Target, Optional<Question>> choices =
        all.choices(targets.stream().map(Target::question).collect(toSet()));
    Set<Hash> byRow =
        choices.keySet().stream().filter(Target::isOneRow).map(Target::question).collect(toSet());
    Map<Integer, Optional<Question>> chosen = new HashMap<>();
    for (int at = 0; at < rows.size(); at++) {
      Target target = targets.get(at);
      String own =
          byRow.contains(target.question())
              ? scopes.next(0, listKey, false, rows.get(at))
              : target.scope();
      for (String scope : List.of("", target.scope(), own)) {
        Optional<Question> choice = choices.get(new Target(target.question(), scope));
        if (choice != null) {
          chosen.put(at, choice);
        }
      }
    }
    return chosen;
  }

  private Entry entry(Row row, @Nullable Question asked, Attempt attempt, boolean corrected) {
    if (!(attempt.verdict() instanceof Verdict.Match match)) {
      return Entry.of(
          0, row, () -> asked, attempt.verdict() instanceof Verdict.Miss miss ? miss : NEEDS_OMDB);
    }
    boolean mayBeEpisode = asked != null && match.film().is(Kind.SERIES) && asked.mayNameEpisode();
    return new Entry(
        0,
        row,
        () -> asked,
        Status.LOADED,
        (corrected ? "corrected to " + attempt.question().label() + "; " : "")
            + match.reason()
            + (attempt.source().isEmpty() ? Entry.INDEX_ALONE : ""),
        List.of(),
        match.film(),
        corrected ? Grade.CHOSEN : match.grade(),
        mayBeEpisode
            ? EpisodeFinder.in(match.film(), requireNonNull(asked), index.map(EpisodeFinder::new))
                .orElse(null)
            : null,
        match.flagged());
  }
}
