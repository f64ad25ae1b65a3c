package cineload.read.paths;

import cineload.problem.Problem;
import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.text.TextFile;
import cineload.title.ListItems;
import cineload.title.VideoPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The output formats of commands that list files. The first that recognises a text is used. */
enum ListingFormat {
  DIR("dir") {
    @Override
    boolean recognises(List<String> lines) {
      return lines.stream().anyMatch(DIR_HEADING.asMatchPredicate())
          && lines.stream().anyMatch(DIR_ENTRY.asMatchPredicate());
    }

    @Override
    @Nullable ListedFile read(int number, String line, Position at) {
      Matcher entry = DIR_ENTRY.matcher(line);
      Matcher heading = DIR_HEADING.matcher(line);
      if (entry.matches()) {
        String size = Objects.toString(entry.group("size"), "");
        String name = Objects.toString(entry.group("name"), entry.group("folder"));
        return new ListedFile(
            number, at.path("\\", name), size.isEmpty(), StringUtils.getDigits(size));
      } else if (heading.matches()) {
        at.enter(0, StringUtils.stripEnd(heading.group(1), "\\"));
      }
      return null;
    }
  },
  TREE("tree") {
    @Override
    boolean recognises(List<String> lines) {
      return lines.stream().filter(BRANCH.asPredicate()).count() > 1
          && 2 * lines.stream().filter(TREE_ENTRY.asMatchPredicate()).count() > lines.size();
    }

    @Override
    @Nullable ListedFile read(int number, String line, Position at) {
      Matcher entry = TREE_ENTRY.matcher(line);
      if (!entry.matches()) {
        // The line above the first branch names the root.
        if (!line.isBlank()) {
          at.enter(0, StringUtils.stripEnd(line.strip(), "/\\"));
        }
        return null;
      }
      int depth = Math.min(entry.group(1).length() / 4, at.folders.size());
      // With -f, tree gives whole paths.
      at.enter(
          depth,
          FilenameUtils.getName(
              StringUtils.stripEnd(unquoted(entry.group(2)), "/*").replace('\0', ' ')));
      return ListedFile.of(number, String.join("/", at.folders));
    }
  },
  LS("ls") {
    @Override
    boolean recognises(List<String> lines) {
      return 3 * lines.stream().filter(LS_ENTRY.asMatchPredicate()).count() > lines.size()
          || (lines.stream().anyMatch(line -> line.matches("(\\.|.*/.*):"))
              && lines.stream().noneMatch(ListItems::isMarked)
              && lines.stream().map(ListingFormat::unquoted).anyMatch(VideoPath::isVideoFile));
    }

    @Override
    @Nullable ListedFile read(int number, String line, Position at) {
      Matcher entry = LS_ENTRY.matcher(line);
      if (entry.matches()) {
        String size = entry.group("size");
        String path = at.path("/", StringUtils.stripEnd(unquoted(entry.group("name")), "/*"));
        boolean isFolder =
            line.startsWith("d") || (line.startsWith("l") && !ListedFile.hasExtension(path));
        return new ListedFile(
            number,
            path,
            isFolder,
            line.startsWith("-") && StringUtils.isNumeric(size) ? size : "");
      } else if (line.endsWith(":")) {
        at.enter(0, StringUtils.stripEnd(unquoted(StringUtils.chop(line)), "/"));
      } else if (line.matches("\\p{Ll}+ [\\d.,]+[KMGT]?")) {
        at.afterTotal = true;
      } else if (line.matches(".*\\.\\w{3}(\\t|  +)\\S.*")) {
        throw Problem.badLine(
            number, "ls has put several files on this line. Run it without -C or -x.");
      } else if (!line.isBlank() && !line.startsWith("ls: ")) {
        String name = at.afterTotal ? line.replaceFirst("^ *[\\d.,]+[KMGT]? ", "") : line;
        return ListedFile.of(number, at.path("/", unquoted(name)));
      }
      return null;
    }
  },
  FIND("find") {
    /** Rejects bare video file names, and text with a plain title. Both are typed lists. */
    @Override
    boolean recognises(List<String> lines) {
      List<String> paths =
          lines.stream().filter(line -> !line.startsWith("find: ")).map(this::withoutSize).toList();
      return IntStream.range(0, paths.size()).allMatch(at -> isPath(paths, at))
          && !paths.stream().allMatch(MORE_CELLS.asPredicate())
          && !paths.stream()
              .allMatch(
                  line -> VideoPath.isVideoFile(line) && !StringUtils.containsAny(line, "/\\"))
          && (paths.stream().anyMatch(VideoPath::isVideoFile)
              || paths.stream().allMatch(ROOTED.asPredicate()));
    }

    /** The command du puts a size and a tab before each path. */
    private String withoutSize(String line) {
      return line.replaceFirst("^ *[\\d.,]+[KMGT]?\\t(?=[./])", "");
    }

    private boolean isPath(List<String> lines, int at) {
      String line = lines.get(at);
      return !line.startsWith("http")
          && !(ListItems.isMarked(line) && line.contains(" ") && !line.matches("\\d.*"))
          && (ListedFile.hasExtension(line)
              || StringUtils.containsAny(line, "/\\")
              || lines.stream().anyMatch(other -> other.startsWith(line + "/")));
    }

    @Override
    @Nullable ListedFile read(int number, String line, Position at) {
      return line.isBlank() || line.startsWith("find: ")
          ? null
          : ListedFile.of(number, unquoted(withoutSize(line)));
    }
  };

  /** Matches "Directory of C:\..." in any wording, since languages and PowerShell differ. */
  private static final Pattern DIR_HEADING =
      Pattern.compile(" +[^\\d:\\\\][^\\\\]{0,30}? ((?:[A-Za-z]:|\\\\)\\\\.*)");

  private static final String DIR_TIME =
      " +\\d\\d?[:.]\\d\\d(?::\\d\\d)?(?: ?[AaPp]\\.? ?[Mm]\\.?|[ap])? +";
  private static final String DIR_DATE = "\\d{1,4}[-./]\\w{1,3}[-./]\\d{1,4}\\.?";
  private static final Pattern DIR_ENTRY =
      Pattern.compile(
          "(?:d[-a-z]{4,5} +%1$s%2$s(?<folder>.+)|(?:-[-a-z]{4,5} +)?%1$s%2$s(?:<\\w+> +|(?<size>\\d+(?:(?<sep>\\D)\\d{3}(?:\\k<sep>\\d{3})*)?) )(?<name>.+?)) *"
              .formatted(DIR_DATE, DIR_TIME));

  private static final Pattern BRANCH =
      Pattern.compile("^[│|\\h]*(?:[├└]──|[|`]-- |[+\\\\]---)[─ ]?[^-─|+:\\s┼]");
  private static final Pattern TREE_ENTRY =
      Pattern.compile(
          "((?:[│|\\h]\\h{3})*(?:[├└|`+\\\\][─-]{2}[─\\h-]|[│|\\h]\\h{3}))(?:\\[[ \\d.,]+[KMGT]?\\]"
              + " +)?([^│|\\h─].*?)(?: -> .*)?");

  private static final Pattern LS_ENTRY =
      Pattern.compile(
          "[-dl][-rwxsStT]{9}[.+@]? +\\d+ .*? (?<size>[\\d.,]+[BKMGT]?) +(?:\\d{4}-\\d\\d-\\d\\d"
              + " [\\d:.]+(?: [-+]\\d{4})?|(?:\\p{L}\\S* +\\d\\d?|\\d\\d?\\.? +\\p{L}\\S*)"
              + " +(?:\\d{4}|\\d\\d:\\d\\d)) (?<name>.+?)(?: -> .*)?");

  private static final Pattern ROOTED =
      Pattern.compile("^(?:\\.$|[.~]?/[^/]|[A-Za-z]:\\\\|\\\\\\\\)");
  private static final Pattern MORE_CELLS = Pattern.compile("\\t|[,;|]\\S|^[\\d.,]+[KMGT]? +[./]");

  final String command;

  ListingFormat(String command) {
    this.command = command;
  }

  /**
   * @param lines the first lines of the text that are not blank
   */
  abstract boolean recognises(List<String> lines);

  /**
   * The entry on a line, or null if the line has none.
   *
   * @param at the current folder, which this method updates
   */
  abstract @Nullable ListedFile read(int number, String line, Position at);

  static Optional<ListingFormat> of(String head) {
    List<String> lines =
        head.lines()
            .filter(line -> !line.isBlank())
            .limit(10L * Limits.HEAD_LINES)
            .map(line -> StringUtils.left(line.stripTrailing(), 1000))
            .toList();
    return Stream.of(values()).filter(format -> format.recognises(lines)).findFirst();
  }

  Cursor<ListedFile> read(TextFile file) throws IOException {
    Cursor<Line> lines = file.lines();
    Position at = new Position();
    return Cursor.of(
        () -> {
          for (Line line = lines.next(); line != null; line = lines.next()) {
            ListedFile entry =
                read(
                    line.number(), StringUtils.left(line.cells().get(0).stripTrailing(), 5000), at);
            if (entry != null) {
              return entry;
            }
          }
          return null;
        },
        lines);
  }

  /** The folder that the listing has reached. */
  static final class Position {
    final List<String> folders = new ArrayList<>();

    /** Whether ls has printed a "total" line, after which a size precedes each name. */
    boolean afterTotal;

    void enter(int depth, String name) {
      folders.subList(depth, folders.size()).clear();
      folders.add(name);
    }

    String path(String separator, String name) {
      return folders.isEmpty() ? name : folders.get(0) + separator + name;
    }
  }

  /** On a terminal, ls quotes a name that has spaces. */
  private static String unquoted(String name) {
    return StringUtils.unwrap(StringUtils.unwrap(name.strip(), '\''), '"');
  }
}
