package cineload.title;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.text.StringEscapeUtils;

/** Cleans titles for lookups, and folds them into normalised keys for comparison. */
public final class Spelling {
  /** Includes the colour codes that a command may print. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}]|\\e\\[[\\d;]{0,20}m");

  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
  private static final Pattern MARKUP =
      Pattern.compile("(?i)</?(?:b|i|u|em|strong|span|a|p|td|li)(?: [^<>]{0,500})?>");

  /** Stars and emoji after a title. */
  private static final Pattern ORNAMENT =
      Pattern.compile("(?<=\\S) \\p{So}[\\p{So}\\p{Cf}\\p{M}\\p{Sk}½ ]{0,40}$");

  private static final Pattern MARKS = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+");
  private static final Pattern NOT_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  /** A bit for each of Unicode's categories of letters, marks and numbers, which are 1 to 11. */
  private static final int IN_WORD = (1 << (Character.OTHER_NUMBER + 1)) - 2;

  private static final List<String> ARTICLES = List.of("the ", "a ", "an ");

  /** The place of a dropped apostrophe, as in "Dont Look" and "Rosemarys Baby". */
  private static final Pattern LOST_APOSTROPHE =
      Pattern.compile(
          "(?i)\\b(?:(don|can|won|isn|ain)(?=t\\b)|(\\p{L}+[^\\Wsui]|it)(?=s"
              + " (?!(?:of|in|on|from|at|and|for|to)\\b)\\p{L}))");

  private static final String[] LIGATURES = {"ß", "æ", "œ", "ø", "ł", "đ", "ı"};
  private static final String[] LIGATURES_SPELT = {"ss", "ae", "oe", "o", "l", "d", "i"};
  private static final Set<String> COUNTERS =
      Set.of("part", "pt", "vol", "volume", "episode", "chapter");

  private static final Pattern LETTERS = Pattern.compile("\\p{L}+");
  private static final Map<String, String> AMERICAN = Words.pairs("british/american", 0, 1);
  private static final Map<String, String> BRITISH = Words.pairs("british/american", 1, 0);

  private Spelling() {}

  /** Undoes what typesetting and scraping do to text: entities, curly quotes, odd spaces. */
  public static String clean(String text) {
    // Twice, since scraped text is often escaped twice.
    String plain = unescape(unescape(text));
    if (plain.indexOf('<') >= 0) {
      plain = MARKUP.matcher(plain).replaceAll("");
    }
    if (!StringUtils.isAsciiPrintable(plain)) {
      plain = ORNAMENT.matcher(plain).replaceFirst("");
      plain = Normalizer.normalize(plain, Normalizer.Form.NFC).replace("…", "...");
      plain = StringUtils.replaceChars(plain, "‘’‚´ʼ′“”„‐‑‒–—−", "''''''\"\"\"------");
    }
    return normalizeSpaces(plain.replace('`', '\''));
  }

  /** Drops invisible characters and padding, and makes each run of any kind of space one space. */
  public static String normalizeSpaces(String text) {
    String spaced =
        StringUtils.isAsciiPrintable(text) && !text.contains("  ")
            ? text
            : SPACES.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ");
    return spaced.strip();
  }

  /** Replaces HTML entities; one that names no character stays as it is. */
  public static String unescape(String text) {
    try {
      return text.indexOf('&') < 0 || text.indexOf(';') < 0
          ? text
          : StringEscapeUtils.unescapeHtml4(text.replace("&apos;", "'"));
    } catch (IllegalArgumentException noSuchCharacter) {
      return text;
    }
  }

  /** The text in lower case and without accents. */
  public static String plain(String text) {
    if (StringUtils.isAsciiPrintable(text)) {
      return text.toLowerCase(Locale.ROOT);
    }
    String bare = MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    return StringUtils.replaceEach(bare.toLowerCase(Locale.ROOT), LIGATURES, LIGATURES_SPELT);
  }

  /** The plain words of a column's name, such as "last viewed at" for "lastViewedAt". */
  public static String wordsOfName(String name) {
    return plain(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|_", " "));
  }

  /** Only the letters and digits of the plain text. */
  public static String letters(String text) {
    String plain = plain(text);
    return StringUtils.isAsciiPrintable(plain) && StringUtils.isAlphanumericSpace(plain)
        ? StringUtils.remove(plain, ' ')
        : NOT_WORD.matcher(plain).replaceAll("");
  }

  /**
   * Returns a key that is equal for titles that differ only in case, accents, punctuation, "&" for
   * "and", the form of numerals, or British and American spelling.
   */
  public static String fold(String title) {
    String plain = forComparing(title);
    List<String> words = split(plain);
    if (words.size() < 2) {
      // "Nine" and "9" are different films.
      return words.isEmpty() ? plain : words.get(0);
    }
    return String.join("", madeAlike(words));
  }

  /** A title's words, each normalised as in {@link #fold}. */
  public static List<String> words(String title) {
    return madeAlike(split(forComparing(title)));
  }

  private static String forComparing(String title) {
    return plain(clean(title)).replace("&", " and ").replace("'", "");
  }

  private static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); ) {
      int character = at < text.length() ? text.codePointAt(at) : ' ';
      int next = at + Character.charCount(character);
      if ((IN_WORD >> Character.getType(character) & 1) == 0) {
        if (at > start) {
          words.add(text.substring(start, at));
        }
        start = next;
      }
      at = next;
    }
    return words;
  }

  private static List<String> madeAlike(List<String> words) {
    List<String> alike = new ArrayList<>(words.size());
    for (String written : words) {
      String word = Numerals.asDigits(AMERICAN.getOrDefault(written, written));
      if (!alike.isEmpty()
          && StringUtils.isNumeric(word)
          && COUNTERS.contains(alike.get(alike.size() - 1))) {
        alike.remove(alike.size() - 1);
      }
      alike.add(word);
    }
    return alike;
  }

  public static String withoutArticle(String title) {
    for (String article : ARTICLES) {
      if (title.length() > article.length()
          && Strings.CI.startsWith(title, article)
          && title.charAt(article.length()) != ' ') {
        return title.substring(article.length());
      }
    }
    return title;
  }

  /** Unlikely spellings, to try only when OMDb finds nothing at all for the title. */
  public static List<String> looseSpellings(String title) {
    return Stream.of(
            withoutArticle(title),
            title.replaceAll(" ?1/2\\b", "½").replaceAll("\\bAe", "Æ"),
            title.matches("(?i)(?!the |an? )\\p{L}{2,5} \\p{L}{2,5}")
                ? title.replace(" ", "")
                : title)
        .filter(other -> !other.equals(title))
        .toList();
  }

  /** Swaps British and American spellings in the title, using the given map. */
  private static String respelt(String title, Map<String, String> others) {
    return LETTERS
        .matcher(title)
        .replaceAll(
            word -> others.getOrDefault(word.group().toLowerCase(Locale.ROOT), word.group()));
  }

  /** Other spellings that OMDb does not treat as the same, likeliest first. */
  public static List<String> respellings(String title) {
    return Stream.concat(
            Stream.concat(
                Stream.of(
                    respelt(title, AMERICAN),
                    respelt(title, BRITISH),
                    title.replaceAll(" ?& ?", " and "),
                    title.replaceAll("(?i) and ", " & ")),
                Numerals.respellings(title)),
            Stream.of(
                title.contains("'") ? title : LOST_APOSTROPHE.matcher(title).replaceFirst("$1$2'")))
        .filter(other -> !other.equals(title))
        .toList();
  }
}
