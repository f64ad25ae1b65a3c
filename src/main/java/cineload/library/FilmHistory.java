package cineload.library;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import cineload.db.Json;
import cineload.db.Sql;
import cineload.film.Episode;
import cineload.read.diary.RatingAndViewings;
import cineload.title.Spelling;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Combines the rows of all lists into the rating and viewings of one film or series. */
final class FilmHistory {
  /** A sitting after a longer break begins another viewing. */
  private static final int LONGEST_BREAK_DAYS = 180;

  /** Once this share of the run time is played, a last short sitting does not change the day. */
  private static final double NEARLY_ALL = 0.85;

  /** Sittings count as a viewing once more than this share of the run time is played. */
  private static final double MOST = 0.5;

  /**
   * A sitting that would take a counted viewing past this share of the run time starts a new one.
   */
  private static final double TOO_MUCH = 1.25;

  private static final int USUAL_FILM_MINUTES = 90;

  /** Caps a series' run time, because that may be the total of all its episodes. */
  private static final int USUAL_EPISODE_MINUTES = 40;

  /** The film, or one episode, with the days on which rows have it. */
  private static final class Watched {
    Episode episode;

    /** The days of whole viewings, and whether a row calls that a rewatch. */
    final Map<LocalDate, Boolean> days = new HashMap<>();

    /** The seconds played on each day, by import, since several may hold the same sittings. */
    final SortedMap<LocalDate, Map<Integer, Integer>> sittings = new TreeMap<>();

    Watched(Episode episode) {
      this.episode = episode;
    }
  }

  private final String imdbId;
  private final int minutes;
  private final boolean series;

  /** Each episode is stored under its id, number and name, since lists name it differently. */
  private final Map<String, Watched> byKey = new LinkedHashMap<>();

  private History.@Nullable HistoryRow rated;
  private boolean seenWithoutSitting;

  FilmHistory(String imdbId, @Nullable Integer runTime, boolean series) {
    this.imdbId = imdbId;
    this.series = series;
    minutes =
        series
            ? Math.min(USUAL_EPISODE_MINUTES, requireNonNullElse(runTime, USUAL_EPISODE_MINUTES))
            : requireNonNullElse(runTime, USUAL_FILM_MINUTES);
  }

  String imdbId() {
    return imdbId;
  }

  void add(History.HistoryRow row) {
    RatingAndViewings history = row.history();
    if (history.rating() != null && (rated == null || History.BY_DATE.compare(row, rated) > 0)) {
      rated = row;
    }
    Integer seconds = history.playedSeconds();
    seenWithoutSitting |= seconds == null || history.rating() != null;
    for (LocalDate day : history.watchedOn()) {
      Watched watched = watched(row.episode());
      if (seconds == null) {
        watched.days.merge(day, history.rewatch(), Boolean::logicalOr);
      } else {
        watched
            .sittings
            .computeIfAbsent(day, any -> new HashMap<>())
            .merge(row.importId(), seconds, Integer::sum);
      }
    }
  }

  private Watched watched(Episode named) {
    List<String> keys = keys(named);
    Watched watched =
        keys.stream()
            .map(byKey::get)
            .filter(known -> known != null && !contradict(known.episode, named))
            .findFirst()
            .orElseGet(() -> new Watched(named));
    watched.episode = keys(watched.episode).size() < keys.size() ? named : watched.episode;
    keys.forEach(key -> byKey.putIfAbsent(key, watched));
    return watched;
  }

  private static List<String> keys(Episode named) {
    List<String> keys = new ArrayList<>();
    if (named.imdbId() != null) {
      keys.add(named.imdbId());
    }
    if (named.number() != null) {
      keys.add(named.season() + "x" + named.number());
    }
    if (named.name() != null) {
      keys.add(named.season() + " " + Spelling.fold(named.name()));
    }
    return keys.isEmpty() ? List.of("") : keys;
  }

  /** Returns true if their ids or numbers differ, since two episodes may share a name. */
  private static boolean contradict(Episode one, Episode other) {
    if (one.imdbId() != null && other.imdbId() != null) {
      return !one.imdbId().equals(other.imdbId());
    }
    return one.number() != null && other.number() != null && !one.number().equals(other.number());
  }

  /** Returns the film's row for movie_seen, or nothing if it was played too briefly to count. */
  Optional<@Nullable Object[]> columns() {
    List<Viewing> viewings = viewings();
    if (viewings.isEmpty() && !seenWithoutSitting) {
      return Optional.empty();
    }
    return Optional.of(
        Sql.row(
            imdbId,
            rated == null ? null : rated.history().rating(),
            viewings.size(),
            viewings.isEmpty() ? null : viewings.get(viewings.size() - 1).day(),
            ViewingDays.write(viewings, any -> true),
            ViewingDays.write(viewings, each -> !each.rewatch()),
            ViewingDays.write(viewings, Viewing::rewatch),
            viewings.isEmpty() ? "[]" : Json.write(viewings)));
  }

  /**
   * Returns the viewings, oldest first. A row that names only the series is not counted on a day
   * that also has a named episode.
   */
  private List<Viewing> viewings() {
    Watched whole = byKey.get("");
    List<Viewing> all = new ArrayList<>();
    byKey.values().stream()
        .distinct()
        .filter(each -> !each.equals(whole))
        .forEach(each -> all.addAll(viewings(each)));
    Set<String> withEpisodes = all.stream().map(Viewing::day).collect(toSet());
    if (whole != null) {
      viewings(whole).stream().filter(each -> !withEpisodes.contains(each.day())).forEach(all::add);
    }
    all.sort(
        Comparator.comparing(Viewing::day)
            .thenComparingInt(each -> requireNonNullElse(each.season(), 0))
            .thenComparingInt(each -> requireNonNullElse(each.episode(), 0)));
    return all;
  }

  private List<Viewing> viewings(Watched watched) {
    Map<LocalDate, Integer> played = playedMinutes(watched);
    Episode episode = watched.episode;
    NavigableSet<LocalDate> days = new TreeSet<>(watched.days.keySet());
    days.addAll(played.keySet());
    // If rows name no episode, a second day may be another episode, so it is no rewatch.
    boolean sameEachTime = !series || !keys(episode).contains("");
    return days.stream()
        .map(
            day ->
                new Viewing(
                    day.toString(),
                    episode.season(),
                    episode.number(),
                    episode.imdbId(),
                    episode.name(),
                    played.containsKey(day) ? played.get(day) : episode.minutes(),
                    watched.days.getOrDefault(day, false)
                        || (sameEachTime && day.isAfter(days.first()))))
        .toList();
  }

  /**
   * Adds sittings up to viewings, and returns the minutes of each by day. A viewing is dated on the
   * day it was finished. If another list logs it on the day of one of its sittings, or on the day
   * after the last, that day is used so that it counts once.
   */
  private Map<LocalDate, Integer> playedMinutes(Watched watched) {
    double whole = 60.0 * requireNonNullElse(watched.episode.minutes(), minutes);
    Map<LocalDate, Integer> viewings = new HashMap<>();
    Deque<LocalDate> left = new ArrayDeque<>(watched.sittings.keySet());
    ToIntFunction<LocalDate> secondsOn =
        day -> Collections.max(requireNonNull(watched.sittings.get(day)).values());
    while (!left.isEmpty()) {
      LocalDate last = left.remove();
      LocalDate finished = last;
      LocalDate logged = watched.days.containsKey(last) ? last : null;
      int seconds = secondsOn.applyAsInt(last);
      while (!left.isEmpty()
          && !left.element().isAfter(last.plusDays(LONGEST_BREAK_DAYS))
          && (seconds <= MOST * whole
              || seconds + secondsOn.applyAsInt(left.element()) <= TOO_MUCH * whole)) {
        last = left.remove();
        finished = seconds < NEARLY_ALL * whole ? last : finished;
        logged = watched.days.containsKey(last) ? last : logged;
        seconds += secondsOn.applyAsInt(last);
      }
      if (seconds > MOST * whole) {
        LocalDate next = last.plusDays(1);
        boolean pastMidnight =
            watched.days.containsKey(next) && !watched.sittings.containsKey(next);
        viewings.put(
            requireNonNullElse(logged, pastMidnight ? next : finished), Math.round(seconds / 60f));
      }
    }
    return viewings;
  }
}
