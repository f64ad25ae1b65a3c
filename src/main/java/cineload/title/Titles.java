package cineload.title;

import cineload.film.ImdbId;
import cineload.film.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Parses a written title into a {@link Question}: its names, year, type and episode. */
public final class Titles {
  public static final int LONGEST = 300;

  private static final char DAMAGED = '\uFFFD';
  private static final String NO_SERIES = "the row names an episode but not its series";

  private static final Pattern LAST_BRACKET =
      Pattern.compile("^(.+?) ?(?:\\(([^()]*)\\)|\\[([^\\[\\]]*)\\]|\\{[^{}]*\\})$");

  /** The bracket of "Julia(s)" is part of its word. */
  private static final Pattern LETTERS_IN_WORD = Pattern.compile(".*\\p{L}\\(\\p{Ll}{1,2}\\)");

  private static final Pattern ALSO_KNOWN =
      Pattern.compile("(?i) (?:a\\.k\\.a\\.?|aka|original title:?) ");
  private static final Pattern REMARK =
      Pattern.compile(
          "(?iu)(?!UK|GB|AU|NZ|CA).{0,2}|[ivx]+|.*\\b("
              + Words.anyOf("edition", "edition_or_title")
              + "|cut|edition|version|remake|re-?watch|dvd|blu-?ray|3d|4k|omu|tv|film|movie|series)");
  private static final Pattern TRAILING_ARTICLE =
      Pattern.compile(
          "^(.+),"
              + " ?((?i:the|an?)|L[aeo]|L[aeo]s|L'|Il|I|Gli|Un[aeo]?|El|Der|Die|Das|Eine?|De|Het|Een|De[nt]|En|Ett|Os?|As|Az)(:"
              + " .+)?$");

  /** The last word of "Eat, Sleep, Die" only looks like an article that was moved. */
  private static final Pattern LISTS_WORDS = Pattern.compile(".+, .+, (?:I|Die|As|Den)");

  private static final Pattern SERIES_WORD =
      Pattern.compile(
          "(?i)[(\\[][^()]*\\b(?:(?:mini)?series?|tv show)\\b|[(\\[]\\d{4} ?- ?(?:\\d{4})?"
              + " ?[)\\]]|^[^(]*\\(tv\\)$");
  private static final Pattern TWO_FILMS =
      Pattern.compile(
          "\\(\\d{4}\\) ?(?:[,;&+]|/ |and ) ?[\\p{Lu}\\d][^()]*\\(\\d{4}\\)"
              + "|\\(\\d{4} ?(?:[&+]|and|or|vs\\.?) ?\\d{4}\\)");
  private static final Pattern SEQUEL_NUMBER = Pattern.compile("\\d{1,2}|II|III|IV|VI{1,3}");
  private static final Pattern ADDRESS = Pattern.compile("(?i)(https?://|www\\.)\\S+");

  private Titles() {}

  /** Reads a title that stands alone. */
  public static Wanted parse(String text, TitleStyle style) {
    return parse(text, style, "", null, null);
  }

  /** Reads a title together with the original title, year and type from other columns. */
  public static Wanted parse(
      String text,
      TitleStyle style,
      String originalTitle,
      @Nullable Integer year,
      @Nullable Kind kind) {
    String title = Spelling.clean(text);
    Optional<VideoPath> path =
        VideoPath.parse(style == TitleStyle.TYPED ? ListItems.unmarked(title) : title);
    if (path.filter(VideoPath::isExtra).isPresent()) {
      return Wanted.Unusable.skipped("the file is a sample, a trailer or an extra");
    }
    Optional<Episodes.InSeries> inPath = path.flatMap(EpisodePaths::in);
    Optional<String> id =
        ImdbId.find(style == TitleStyle.TYPED ? RemarkLinks.withoutOtherFilms(text) : text);
    if (id.isPresent()) {
      return Question.byId(id.get())
          .with(Clues.NONE.withEpisode(inPath.map(Episodes.InSeries::episode).orElse(null)));
    }
    if (path.isPresent()) {
      title = inPath.isPresent() ? inPath.get().series() : path.get().title();
    } else if ((style == TitleStyle.TYPED || style == TitleStyle.AMONG_NUMBERS)
        && title.length() <= 10 * LONGEST) {
      title = ListItems.title(Spelling.clean(AnnotatedLine.of(text).title()));
    }
    title = title.contains("/") ? Addresses.title(title).orElse(title) : title;
    Optional<String> fault =
        inPath.isPresent() && title.isEmpty() ? Optional.of(NO_SERIES) : fault(title, year, style);
    if (fault.isPresent()) {
      return new Wanted.Unusable(title, fault.get());
    }
    title = path.isPresent() ? title : ReleaseNames.title(title);
    Optional<Episodes.InSeries> series =
        inPath.isPresent() ? inPath : Episodes.in(title, style == TitleStyle.VIEWING_HISTORY);
    return question(text, title, series, Spelling.clean(originalTitle), year, kind);
  }

  private static Wanted question(
      String text,
      String title,
      Optional<Episodes.InSeries> series,
      String original,
      @Nullable Integer year,
      @Nullable Kind kind) {
    // The row's year is the episode's, which says little about when the series began.
    TitleWithYear dated =
        series.isPresent()
            ? TitleWithYear.of(series.get().series(), null)
            : TitleWithYear.of(title, year);
    boolean isSeries =
        series.isPresent()
            || (kind == null && hasBracket(title) && SERIES_WORD.matcher(title).find());
    // A name with a damaged character is dropped, since another of the names may be intact.
    List<String> names =
        names(dated, original).stream().filter(name -> name.indexOf(DAMAGED) < 0).toList();
    if (names.isEmpty()) {
      return title.indexOf(DAMAGED) < 0
          ? new Wanted.Unusable(text, "the row has no title or IMDb id")
          : new Wanted.Unusable(title, "the title has a damaged character; save the file as UTF-8");
    }
    String other = withArticleFirst(original);
    // With a year, all other titles are matched anyway, so the original needs no special mark.
    boolean hasOriginal = dated.year() == null && names.indexOf(other) > 0;
    Clues clues =
        new Clues(
            null,
            null,
            hasOriginal ? other : null,
            series.map(Episodes.InSeries::episode).orElse(null));
    return new Question(
        null,
        names.get(0),
        names.subList(1, names.size()),
        dated.year(),
        isSeries ? Kind.SERIES : kind,
        dated.decade(),
        clues);
  }

  private static boolean hasBracket(String title) {
    return StringUtils.containsAny(title, "([{");
  }

  private static Optional<String> fault(String title, @Nullable Integer year, TitleStyle style) {
    if (style == TitleStyle.AMONG_NUMBERS && year == null && StringUtils.isNumeric(title)) {
      return Optional.of(
          "the list holds bare numbers, such as TMDb's ids, which cannot be looked up; give titles"
              + " or IMDb ids");
    }
    if (title.length() > LONGEST) {
      return Optional.of("the title is longer than " + LONGEST + " characters");
    }
    if (ImdbId.isMalformed(title)) {
      return Optional.of("\"" + title + "\" is not the IMDb id of a title, such as tt0113277");
    }
    if (ADDRESS.matcher(title).matches()) {
      return Optional.of("the address is not a link to an IMDb title");
    }
    if (title.contains("(") && TWO_FILMS.matcher(title).find()) {
      return Optional.of("the row names more than one film; give each a line");
    }
    if (title.startsWith(": ")) {
      return Optional.of(NO_SERIES);
    }
    if (year == null
        && StringUtils.countMatches(title, '(') == 1
        && title.toLowerCase(Locale.ROOT).endsWith("(remake)")) {
      return Optional.of("a remake needs its year, as in Psycho (1998)");
    }

    return Optional.empty();
  }

  /** The title and then its other names, each with its article in front. */
  private static List<String> names(TitleWithYear dated, String originalTitle) {
    Deque<String> names = new ArrayDeque<>();
    String main = dated.title();
    for (Matcher last = LAST_BRACKET.matcher(main);
        hasBracket(main) && last.matches();
        last = LAST_BRACKET.matcher(main)) {
      if (LETTERS_IN_WORD.matcher(main).matches()) {
        break;
      }
      main = last.group(1);
      String inside = Objects.toString(last.group(2), Objects.toString(last.group(3), "")).strip();
      // With a year, "(II)" is how IMDb tells namesakes apart.
      if (!REMARK.matcher(inside).matches()
          || (dated.year() == null && SEQUEL_NUMBER.matcher(inside).matches())) {
        names.addFirst(" " + inside); // The space lets ALSO_KNOWN strip a leading "aka".
      }
    }
    names.addFirst(main);
    if (!originalTitle.isEmpty() && originalTitle.length() <= LONGEST) {
      names.addLast(originalTitle);
    }
    List<String> written = new ArrayList<>();
    for (String joined : names) {
      for (String name : ALSO_KNOWN.split(joined, -1)) {
        if (!name.isBlank()) {
          written.add(withArticleFirst(name.strip()));
        }
      }
    }
    if (!written.isEmpty()) {
      Editions.plainTitle(written.get(0)).ifPresent(written::add);
    }
    if (main.contains(",") && LISTS_WORDS.matcher(main).matches()) {
      written.add(main);
    }
    return List.copyOf(new LinkedHashSet<>(written));
  }

  private static String withArticleFirst(String name) {
    if (!name.contains(",")) {
      return name;
    }
    Matcher moved = TRAILING_ARTICLE.matcher(name);
    // "Die, Monster, Die" ends in a word that it began with, not in an article.
    if (!moved.matches() || name.startsWith(moved.group(2) + ",")) {
      return name;
    }
    String article = moved.group(2);
    return article
        + (article.endsWith("'") ? "" : " ")
        + moved.group(1)
        + Objects.toString(moved.group(3), "");
  }
}
