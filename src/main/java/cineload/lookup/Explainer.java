package cineload.lookup;

import cineload.correction.Correction;
import cineload.correction.Corrections;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Imports;
import cineload.imports.MatchSettings;
import cineload.match.Explanation;
import cineload.match.Namesakes;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.movie.Answers;
import cineload.provider.index.IndexFile;
import cineload.provider.index.IndexFolder;
import cineload.title.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells how a row was read, asked and judged, by judging it again from what is stored. */
public record Explainer(
    Imports imports, Entries entries, Corrections corrections, Answers answers, IndexFolder index) {

  /**
   * A row, and the steps that led to its outcome.
   *
   * @param notes what else affects the row, such as a correction
   */
  public record Report(
      int importId,
      int line,
      Map<String, String> cells,
      String status,
      String reason,
      @Nullable String imdbId,
      List<String> notes,
      List<String> readings,
      List<Explanation.Asked> requests,
      List<Explanation.Finding> works) {}

  public Report explain(int importId, int line) {
    MatchSettings settings = imports.get(importId).settings();
    Entry entry = entries.get(importId, line);
    List<String> notes = new ArrayList<>();
    corrections
        .ofRow(importId, line)
        .map(Correction::note)
        .filter(note -> !note.isEmpty())
        .ifPresent(notes::add);
    Explanation steps = Explanation.NONE;
    Optional<Correction> correction = corrections.inForce(importId, line);
    Question asked = correction.isPresent() ? correction.get().wanted() : entry.asked();
    if (asked != null) {
      correction.ifPresent(any -> notes.add("It is asked as you corrected it."));
      List<Attempt> ways = judgeEveryWay(asked, settings);
      Optional<Attempt> same =
          ways.stream().filter(way -> agrees(way.verdict(), entry)).findFirst();
      if (same.isEmpty()
          && Set.of(Status.LOADED, Status.UNSURE, Status.NOT_FOUND).contains(entry.status())) {
        notes.add(
            "Judged today, this row would end differently, as shown below. \"retry --loaded\""
                + " judges all rows again.");
      }
      Attempt way = same.orElse(ways.get(0));
      steps = Explanation.of(way.prepared(), index.current(), way.answers());
    }
    return new Report(
        importId,
        line,
        entry.row().cells(),
        entry.status().reported().word(),
        entry.reason(),
        entry.film() == null ? null : entry.film().imdbId(),
        notes,
        steps.readings(),
        steps.requests(),
        steps.works());
  }

  /**
   * The row may have been judged before there was an index, or under the other rule for namesakes.
   */
  private List<Attempt> judgeEveryWay(Question asked, MatchSettings settings) {
    List<Lookup> underEachRule =
        Stream.concat(Stream.of(settings.namesakes()), Stream.of(Namesakes.values()))
            .distinct()
            .map(rule -> Lookup.of(asked, new MatchSettings(rule, settings.details(), 0)))
            .toList();
    return Stream.of(index.current(), Optional.<IndexFile>empty())
        .flatMap(titles -> Round.judge(underEachRule.stream(), titles, answers::recall).stream())
        .toList();
  }

  private static boolean agrees(Verdict verdict, Entry entry) {
    if (verdict instanceof Verdict.Ask ask && ask.meanwhile() != null) {
      return agrees(ask.meanwhile(), entry);
    }
    return verdict instanceof Verdict.Match match
        ? entry.film() != null && entry.film().imdbId().equals(match.film().imdbId())
        : verdict.status() == entry.status();
  }
}
