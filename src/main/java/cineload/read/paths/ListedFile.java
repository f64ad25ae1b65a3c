package cineload.read.paths;

import cineload.read.stream.Line;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A file or a folder in a listing.
 *
 * @param size in bytes, as digits; empty if the listing does not give it
 */
record ListedFile(int line, String path, boolean isFolder, String size) {
  /** A file extension. Endings such as ".x264" and ".1080p" are excluded: folders have them. */
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)\\.(?![xh]26\\d$|hevc$|\\d+p?$)[a-z\\d]{2,4}$");

  /** For a listing that does not say which entries are folders. */
  static ListedFile of(int line, String path) {
    return new ListedFile(line, StringUtils.stripEnd(path, "/\\"), !hasExtension(path), "");
  }

  static boolean hasExtension(String path) {
    return EXTENSION.matcher(StringUtils.right(path, 5)).find();
  }

  String parent() {
    return path.substring(0, Math.max(0, FilenameUtils.indexOfLastSeparator(path)));
  }

  String name() {
    return path.substring(FilenameUtils.indexOfLastSeparator(path) + 1);
  }

  Line row() {
    String cell = isFolder ? path + (path.contains("\\") ? "\\" : "/") : path;
    return size.isEmpty()
        ? new Line(line, List.of("path"), List.of(cell))
        : new Line(line, List.of("path", "size"), List.of(cell, size));
  }
}
