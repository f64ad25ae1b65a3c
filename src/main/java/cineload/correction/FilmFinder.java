package cineload.correction;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.Filter;
import cineload.match.Answer;
import cineload.match.Request;
import cineload.match.SearchOrder;
import cineload.match.Work;
import cineload.movie.Answers;
import cineload.provider.index.IndexFile;
import cineload.provider.index.IndexFolder;
import cineload.title.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds films to choose from, in the index and among the stored ones. It makes no request. */
public record FilmFinder(Catalogue catalogue, Answers answers, IndexFolder index) {
  /** The review page selects a film with the keys 1 to 9. */
  private static final int MOST = 9;

  /** A work with all that is known of it. */
  public record Choice(
      String imdbId,
      String title,
      @Nullable Integer year,
      @Nullable String type,
      @Nullable Integer votes,
      @Nullable String director,
      @Nullable String poster) {
    public static Choice of(Film film) {
      return of(film.candidate(), film.director());
    }

    private static Choice of(Candidate work, @Nullable String director) {
      return new Choice(
          work.imdbId(),
          work.title(),
          work.year(),
          work.type(),
          work.votes(),
          director,
          work.poster());
    }
  }

  /** The works that an id, a link or some words of a title may mean, likeliest first. */
  public List<Choice> search(String text) {
    if (!(Corrector.read(text) instanceof Question question)) {
      return List.of();
    }
    Optional<IndexFile> titles = index.current();
    String id = question.imdbId();
    if (id != null) {
      Optional<Candidate> listed =
          titles.flatMap(all -> all.byId(id)).map(work -> work.film().candidate());
      return listed.isPresent()
          ? describe(List.of(listed.get()))
          : stored(List.of(id)).values().stream().map(Choice::of).toList();
    }
    SearchOrder order = new SearchOrder(question);
    List<Work> found = new ArrayList<>();
    for (String title : order.titles()) {
      catalogue
          .find(FilmQuery.ALL.and(Filter.Q, title))
          .films(MOST, 0)
          .forEach(mine -> found.add(Work.of(mine.film())));
      titles.ifPresent(all -> found.addAll(all.search(title)));
    }
    Set<String> seen = new HashSet<>();
    return describe(
        found.stream()
            .sorted(order.likeliestFirst())
            .filter(work -> seen.add(work.film().imdbId()))
            .limit(MOST)
            .map(work -> work.film().candidate())
            .toList());
  }

  /** The candidates, with the posters, votes and directors that stored answers add. */
  public List<Choice> describe(List<Candidate> works) {
    Map<String, Film> stored = stored(works.stream().map(Candidate::imdbId).toList());
    return works.stream()
        .map(
            work ->
                Optional.ofNullable(stored.get(work.imdbId()))
                    .map(Choice::of)
                    .orElse(Choice.of(work, null)))
        .toList();
  }

  private Map<String, Film> stored(List<String> ids) {
    Map<String, Film> stored = new HashMap<>();
    answers
        .recall(ids.stream().map(Request::id).toList())
        .forEach(
            (id, kept) -> {
              if (kept.answer() instanceof Answer.Found found) {
                stored.put(id, found.film());
              }
            });
    return stored;
  }
}
