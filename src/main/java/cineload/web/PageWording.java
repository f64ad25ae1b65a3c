package cineload.web;

import cineload.read.choice.ReadOption;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites advice about command-line flags for someone who uses only the web page. */
final class PageWording {
  private static final Pattern FOR_OTHERS =
      Pattern.compile(" \\((for watch: |on the page: |\"cineload )[^()]*\\)");

  /** A flag, and the space before its value if it has one. */
  private static final Pattern FLAG =
      Pattern.compile("(--[a-z-]+)( (?!(or|and|for)\\b)(?=[\\w\"]))?");

  private PageWording() {}

  /** Replaces each flag with the label that its option has in the preview. */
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

  /** Rewrites advice that is shown outside the preview, and adds where to find the options. */
  static String withHint(String advice) {
    return of(advice)
        + (Stream.of(ReadOption.values()).anyMatch(option -> advice.contains(option.flag()))
            ? " To see these options, tick “Preview first” and choose the file again."
            : "");
  }
}
