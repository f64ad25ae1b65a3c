package cineload.library;

import cineload.db.changes.Corrections;
import cineload.db.changes.Followers;
import cineload.db.imports.Affected;
import cineload.db.imports.Entries;
import cineload.db.imports.Entry;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.film.ImdbId;
import cineload.problem.Problem;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import cineload.title.Wanted;
import cineload.title.Years;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes what the user says a row should be. */
public record Corrector(
    Imports imports, Entries entries, Corrections corrections, Followers followers) {
  private static final Pattern BARE_ID = Pattern.compile("(?i)tt\\d+|\\d{5,9}");

  /**
   * What a row, and unless it is alone every row that asks the same, should be.
   *
   * @param film an id, a link or a better title; null if it is no film
   */
  public record Fix(int importId, int line, @Nullable String film, boolean onlyThisRow) {}

  /** Makes a correction. A second call with the same origin changes nothing. */
  public Affected fix(Fix fix, String origin) {
    Import of = imports.get(fix.importId);
    return corrections
        .database()
        .write(
            () -> {
              Entry entry = entries.get(fix.importId, fix.line);
              Wanted wanted = fix.film == null ? null : parse(fix.film, of, entry);
              if (wanted instanceof Wanted.Unusable bad) {
                throw Problem.usage("Cannot use this correction: " + bad.reason() + ".");
              }
              Set<Integer> lookups =
                  fix.onlyThisRow ? Set.of(followers.splitOff(entry)) : followers.withAlike(entry);
              return wanted instanceof Question question
                  ? corrections.propose(
                      lookups.stream().collect(Collectors.toMap(id -> id, id -> question)), origin)
                  : corrections.skip(lookups, origin);
            })
        .and(following(List.of(of)));
  }

  /** Those of these imports that a command should wait for, though nothing may have changed. */
  static Affected following(Collection<Import> named) {
    return new Affected(
        0, named.stream().filter(Import::isRecorded).map(Import::id).collect(Collectors.toSet()));
  }

  /** What someone typed to name a film. */
  static Wanted read(String text) {
    return Optional.of(text.strip())
        .filter(BARE_ID.asMatchPredicate())
        .flatMap(ImdbId::inIdCell)
        .<Wanted>map(Question::byId)
        .orElseGet(() -> Titles.parse(text, TitleStyle.CELL));
  }

  /** A better title keeps the row's year, unless it brings its own. */
  static Wanted parse(String text, Import of, Entry entry) {
    Wanted wanted = read(text);
    Integer year =
        entry.asked() != null ? entry.asked().year() : of.layout().year(entry.row()).orElse(null);
    boolean mayKeepYear =
        wanted instanceof Question question
            && question.imdbId() == null
            && question.year() == null
            && question.decade() == null
            && !Years.endsTitle(question.title());
    return mayKeepYear ? Titles.parse(text, TitleStyle.CELL, "", year, null) : wanted;
  }
}
