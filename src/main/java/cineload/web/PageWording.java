package cineload.web;

import cineload.read.choice.ReadOption;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites advice about flags and settings for someone who has only the page. */
final class PageWording {
  private static final Pattern FOR_OTHERS =
      Pattern.compile(" \\((for watch: |on the page: |\"cineload )[^()]*\\)");

  /** A flag, and the space before its value if it has one. */
  private static final Pattern FLAG =
      Pattern.compile("(--[a-z-]+)( (?!(or|and|for)\\b)(?=[\\w\"]))?");

  private PageWording() {}

  /** Names each option as the preview labels it. */
  static String of(String advice) {
    return FLAG.matcher(FOR_OTHERS.matcher(advice).replaceAll(""))
        .replaceAll(
            flag ->
                Stream.of(ReadOption.values())
                    .filter(option -> option.flag().equals(flag.group(1)))
                    .map(
                        option ->
                            "“" + option.label() + "”" + (flag.group(2) == null ? "" : " set to "))
                    .findFirst()
                    .orElse("$0"));
  }

  /** The same, for a place outside the preview. It adds where the options are. */
  static String withHint(String advice) {
    return of(advice)
        + (Stream.of(ReadOption.values()).anyMatch(option -> advice.contains(option.flag()))
            ? " To see these options, tick “Preview first” and choose the file again."
            : "");
  }
}
