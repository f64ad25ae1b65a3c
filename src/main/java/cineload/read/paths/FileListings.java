package cineload.read.paths;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.SizeBudget;
import cineload.read.text.TextFile;
import cineload.title.VideoPath;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads what find, ls, tree and dir print. Each video file is a row, and so is a folder that stands
 * for a film because its contents are not listed.
 */
public final class FileListings {
  private final TextFile file;
  private final ListingFormat format;

  /** Hashes of the folders whose contents are listed. */
  private final Set<Long> listed = new HashSet<>();

  private boolean hasVideos;

  private FileListings(TextFile file, ListingFormat format) throws IOException {
    this.file = file;
    this.format = format;
    SizeBudget budget = new SizeBudget("The list of folders", 32 * Limits.MB);
    try (Cursor<ListedFile> all = format.read(file)) {
      for (ListedFile each = all.next(); each != null; each = all.next()) {
        hasVideos |= VideoPath.isVideoFile(each.path());
        if (listed.add(hash(each.parent()))) {
          budget.spend(64);
        }
      }
    }
  }

  public static Optional<LineSource> read(TextFile file, String head) throws IOException {
    Optional<ListingFormat> format = ListingFormat.of(head);
    return format.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new LineSource(
                "files as " + format.get().command + " lists them",
                new FileListings(file, format.get())::rows));
  }

  private Cursor<Line> rows() throws IOException {
    Cursor<ListedFile> all = format.read(file);
    return Cursor.of(
        () -> {
          ListedFile each = all.next();
          while (each != null && !isRow(each)) {
            each = all.next();
          }
          return each == null ? null : each.row();
        },
        all);
  }

  private boolean isRow(ListedFile entry) {
    boolean hasContents = listed.contains(hash(entry.path()));
    if (entry.name().startsWith(".") || !entry.isFolder()) {
      return !entry.name().startsWith(".") && !hasContents && VideoPath.isVideoFile(entry.path());
    } else if (hasVideos) {
      // The listing shows videos, so a folder without any is empty, unless only one level is listed
      // or the folder is named like a film.
      return !hasContents && (listed.size() == 1 || VideoPath.namesFilm(entry.name()));
    }
    // Only folders are listed. The subfolders of a film's folder are not further films.
    return Stream.of(StringUtils.split(entry.parent(), "/\\")).noneMatch(VideoPath::namesFilm)
        && (!hasContents || VideoPath.namesFilm(entry.name()));
  }

  private static long hash(String path) {
    return MurmurHash3.hash128x64(path.getBytes(UTF_8))[0];
  }
}
